//! Writes a content block.

use serde::ser::{Serialize, SerializeMap, Serializer};

/// Writes a block with exactly one `type`, alone or as a variant of the user's tagged enum.
pub(crate) fn serialize<'a, S: Serializer>(
    block_type: &str,
    members: impl Iterator<Item = (&'a str, impl Serialize)>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let members: Vec<_> = members.filter(|(key, _)| *key != "type").collect();
    let needs_type = !writes_tag::<S>();
    let mut map = serializer.serialize_map(Some(members.len() + usize::from(needs_type)))?;
    if needs_type {
        map.serialize_entry("type", block_type)?;
    }
    for (key, value) in &members {
        map.serialize_entry(key, value)?;
    }
    map.end()
}

/// For `#[serde(tag = "type")] enum Block { ToolUse(ToolUse) }`, serde wraps the serializer in one
/// that writes `type` itself. Only the wrapper's name tells that it is there.
fn writes_tag<S: Serializer>() -> bool {
    let name = std::any::type_name::<S>();
    name.split('<').next().is_some_and(|path| path.ends_with("::TaggedSerializer"))
}
