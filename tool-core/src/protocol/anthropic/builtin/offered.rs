//! What a built-in entry lets the model call.
//!
//! It is read from the entry as it is sent, since `json_options` can also turn a member off.

use serde_json::{Map, Value};

use super::BuiltinTool;
use super::raw::{find_row, selection};
use super::table::{RAW, ROWS};
use crate::protocol::anthropic::facts::Role;
use crate::protocol::anthropic::wire::WireTool;

/// A tool or toolset that Anthropic defines and the program runs.
#[doc(hidden)]
pub struct ClientTool {
    kind: &'static str,
    enabled_members: Vec<&'static str>,
    enables_zoom: bool,
}

impl ClientTool {
    fn of_json(json: &Map<String, Value>) -> ClientTool {
        let row = find_row(json).unwrap_or(&RAW);
        let enabled_members = row.members.map(|members| selection(members, json).enabled_names());
        ClientTool {
            kind: row.kind,
            enabled_members: enabled_members.unwrap_or_default(),
            enables_zoom: json.get("enable_zoom").is_some_and(|enabled| *enabled == true),
        }
    }

    /// The entry's `type`, or nothing if that is not in the table.
    pub(crate) fn kind(&self) -> &'static str {
        self.kind
    }

    /// Whether the two differ at most in their version, so that one typed input reads both. None
    /// is known to fit a `type` that is not in the table.
    pub(crate) fn is_version_of(&self, other: &BuiltinTool) -> bool {
        let family =
            |kind: &'static str| Some(kind.rsplit_once('_')?.0.trim_end_matches("_toolset"));
        family(self.kind).is_some_and(|own| Some(own) == family(other.kind()))
    }

    pub(crate) fn enabled_members(&self) -> &[&'static str] {
        &self.enabled_members
    }

    pub(crate) fn enables_zoom(&self) -> bool {
        self.enables_zoom
    }
}

impl BuiltinTool {
    /// The entry's `type`. It is empty for a raw entry.
    pub(crate) const fn kind(&self) -> &'static str {
        self.row.kind
    }

    /// An entry that cannot be sent has no members.
    pub(crate) fn client_tool(&self) -> ClientTool {
        match self.to_json() {
            Ok(Value::Object(json)) => ClientTool::of_json(&json),
            _ => ClientTool { kind: self.kind(), enabled_members: Vec::new(), enables_zoom: false },
        }
    }
}

impl WireTool {
    /// `None` for a custom tool, and for one that the API runs.
    pub(crate) fn client_tool(&self) -> Option<ClientTool> {
        // By the name, so that it holds for a version that is not in the table.
        let is_server_tool = match self.facts.role {
            Role::Search | Role::Mcp => true,
            Role::Toolset => false,
            Role::Named => ROWS
                .iter()
                .any(|row| *row.name == *self.name && row.role == Role::Named && !row.is_client),
        };
        (!is_server_tool && !self.is_custom()).then(|| ClientTool::of_json(&self.json))
    }

    /// Whether this toolset has the member on. Of an unknown toolset, any that is not turned off.
    pub(crate) fn enables_member(&self, name: &str) -> bool {
        match find_row(&self.json).and_then(|row| row.members) {
            Some(members) => selection(members, &self.json).enabled_names().contains(&name),
            None => {
                self.json.get("configs").is_none_or(|configs| configs[name]["enabled"] != false)
            }
        }
    }
}
