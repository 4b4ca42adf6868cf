//! The two content blocks that tools need.

mod result;
mod tool_use;

pub use result::{Content, ImageType, ToolResult};
pub use tool_use::ToolUse;

use serde::ser::{Serialize, SerializeMap, Serializer};

/// Writes a block with exactly one `type`, alone or as a variant of the user's tagged enum.
fn serialize<'a, S: Serializer>(
    kind: &str,
    members: impl Iterator<Item = (&'a str, impl Serialize)>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    // serde has no other way to tell that `#[serde(tag = "type")]` is about to write the key.
    let name = std::any::type_name::<S>();
    let tagged = name.split('<').next().is_some_and(|name| name.ends_with("::TaggedSerializer"));
    let members: Vec<_> = members.filter(|(key, _)| *key != "type").collect();
    let mut map = serializer.serialize_map(Some(members.len() + usize::from(!tagged)))?;
    if !tagged {
        map.serialize_entry("type", kind)?;
    }
    members.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
    map.end()
}
