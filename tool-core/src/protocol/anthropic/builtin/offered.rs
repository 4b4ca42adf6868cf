//! What an entry lets the model call.
//!
//! It is read from the entry as it is sent, since `json_options` can also turn a member off.

use serde_json::Value;

use super::BuiltinTool;
use super::toolset::Selection;

impl BuiltinTool {
    /// The entry's `type`. It is empty for a raw entry.
    pub(crate) const fn kind(&self) -> &'static str {
        self.row.kind
    }

    /// The members of a client toolset that are on. An entry that cannot be sent has none.
    pub(crate) fn enabled_members(&self) -> Vec<&'static str> {
        let Some(members) = self.row.members else { return Vec::new() };
        let Ok(entry) = self.to_json() else { return Vec::new() };
        let on_by_default = Selection::new(members).enabled;
        let is_enabled = |index: usize, name: &str| {
            entry["configs"][name]["enabled"].as_bool().unwrap_or(on_by_default >> index & 1 == 1)
        };
        let numbered = members.names.iter().copied().enumerate();
        numbered.filter_map(|(index, name)| is_enabled(index, name).then_some(name)).collect()
    }

    pub(crate) fn enables_zoom(&self) -> bool {
        self.to_json().is_ok_and(|entry| entry["enable_zoom"] == Value::Bool(true))
    }
}
