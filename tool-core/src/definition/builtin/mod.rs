//! Anthropic's own tools: one const for each `type`.
//!
//! Each is a [`ToolDefinition`], whose const methods set its options.
//!
//! ```
//! use tool_core::{Tools, builtin, tools};
//!
//! const TOOLS: Tools = tools![
//!     { builtin::BASH_20250124 },
//!     { builtin::WEB_SEARCH_20260318.max_uses(3).allowed_domains(&["docs.rs"]) },
//!     { builtin::BROWSER_TOOLSET_20260801.enable(&["read_console"]) },
//!     { builtin::MCP_TOOLSET.server("tracker").only(&["search"]) },
//!     { builtin::raw("draw", r#"{"type": "draw_20290101"}"#).beta("draw-2029-01-01") },
//! ];
//!
//! assert_eq!(TOOLS.betas(), ["mcp-client-2025-11-20", "draw-2029-01-01"]);
//! ```

mod json;
mod options;
mod table;
mod toolset;

pub(super) use json::{examine, name_of};
pub use table::*;

use super::{Role, Source, ToolDefinition};
use crate::lint::budget::Budget;
use crate::lint::root;
use crate::text::{Text, position};
use options::{KEYS, Setting, slot};
use table::{RAW, ROWS, Row};
use toolset::Selection;

/// Any entry, as the text of its JSON object: a tool or a version that has no const yet.
///
/// `name` is what the array's compile-time checks know it by, and becomes the entry's `name`. A
/// toolset has no such key: give the start of its `type`, such as `"browser"`, or its MCP server's
/// name. The text is parsed and checked at first use.
pub const fn raw(name: &'static str, json: &'static str) -> ToolDefinition {
    let mut definition = Builtin::define(&RAW).json_options(json);
    if let Source::Builtin(builtin) = &mut definition.source {
        builtin.name = name;
    }
    definition
}

/// Whether a built-in tool that the program runs has this name. A server tool's calls are never
/// `tool_use` blocks.
pub(crate) fn is_name(name: &str) -> bool {
    ROWS.iter().any(|row| row.name == name && row.is_client)
}

#[derive(Clone, Copy)]
pub(super) struct Builtin {
    row: &'static Row,
    name: &'static str,
    settings: [Setting; KEYS.len()],
    /// Every member is deferred.
    deferred: bool,
    /// A method whose second call would have replaced what the first gave.
    repeated: Option<&'static str>,
}

impl Builtin {
    const fn define(row: &'static Row) -> ToolDefinition {
        let settings = [Setting::Unset; KEYS.len()];
        let builtin = Builtin { row, name: row.name, settings, deferred: false, repeated: None };
        ToolDefinition { source: Source::Builtin(builtin), cache: None, deferred: false }
    }

    pub(super) const fn name(&self) -> &'static str {
        match (self.row.role, self.settings[const { slot("mcp_server_name") }]) {
            (Role::Mcp, Setting::Text(server)) => server,
            _ => self.name,
        }
    }

    pub(super) const fn defer(&mut self) {
        match self.row.role {
            Role::Toolset | Role::Mcp => self.deferred = true,
            Role::Named | Role::Search => self.settings[slot("defer_loading")] = Setting::On,
        }
    }

    /// Its role, whether it is deferred, and what it spends if it is strict.
    pub(super) const fn traits(&self) -> (Role, bool, Option<Budget>) {
        let deferred = match self.selection() {
            Some(selection) => selection.is_deferred(),
            None => self.deferred || self.has("defer_loading") || self.defers_each(),
        };
        (self.row.role, deferred, if self.has("strict") { Some(Budget::NONE) } else { None })
    }

    pub(super) const fn problem(&self) -> Option<Text> {
        if let Some(method) = self.repeated {
            return Some(Text::of(&["`", method, "` is called twice; give it all in one call"]));
        }
        let (mut given, mut count, mut index) = ([""; KEYS.len()], 0, 0);
        while index < KEYS.len() {
            if !matches!(self.settings[index], Setting::Unset) {
                (given[count], count) = (top_key(index), count + 1);
            }
            index += 1;
        }
        if let Some(problem) = self.row.problem(given.split_at(count).0) {
            return Some(problem);
        }
        let mut off = self.list("+disable");
        while let [member, rest @ ..] = off {
            if has(self.list("+enable"), member) || has(self.list("+only"), member) {
                let mut text = Text::new();
                text.quoted(member.as_bytes()).push(" is turned both on and off; name it once");
                return Some(text);
            }
            off = rest;
        }
        match self.selection() {
            Some(selection) => selection.problem(),
            None if self.has("allowed_callers") => {
                root::callers(self.list("allowed_callers"), self.has("strict"), false)
            }
            None if self.row.kind.is_empty() => root::name(self.name),
            None => None,
        }
    }

    const fn selection(&self) -> Option<Selection<'static>> {
        let Some(members) = self.row.members else { return None };
        let mut selection = Selection::new(members);
        if self.has("+only") {
            selection.enabled = selection.bits(self.list("+only"));
        }
        selection.enabled |= selection.bits(self.list("+enable"));
        selection.enabled &= !selection.bits(self.list("+disable"));
        selection.deferred = selection.bits(self.list("+defer"));
        if self.deferred {
            selection.deferred = selection.enabled;
        }
        Some(selection)
    }

    /// Whether an MCP toolset lists the tools that are on, and defers each.
    const fn defers_each(&self) -> bool {
        let (only, deferred) = (self.list("+only"), self.list("+defer"));
        !only.is_empty() && has_all(deferred, only) && has_all(deferred, self.list("+enable"))
    }

    const fn has(&self, key: &str) -> bool {
        !matches!(self.settings[slot(key)], Setting::Unset)
    }

    const fn list(&self, key: &str) -> &'static [&'static str] {
        if let Setting::List(list) = self.settings[slot(key)] { list } else { &[] }
    }
}

const fn has(names: &[&str], name: &str) -> bool {
    position(names, name.as_bytes()).is_some()
}

const fn has_all(names: &[&str], mut wanted: &[&str]) -> bool {
    while let [name, rest @ ..] = wanted
        && has(names, name)
    {
        wanted = rest;
    }
    wanted.is_empty()
}

/// The key of the entry that an option is sent under, or nothing for one that any entry takes.
const fn top_key(option: usize) -> &'static str {
    let key = KEYS[option];
    match key.as_bytes() {
        b"+json_options" | b"+beta" => "",
        [b'+', ..] => "configs",
        bytes => {
            let mut end = 0;
            while end < bytes.len() && bytes[end] != b'.' {
                end += 1;
            }
            key.split_at(end).0
        }
    }
}

impl Row {
    /// What is wrong with an entry that has these keys.
    const fn problem(&self, given: &[&str]) -> Option<Text> {
        let mut keys = given;
        while let [key, rest @ ..] = keys {
            let taken = has(self.takes[0], key) || has(self.takes[1], key) || has(self.needs, key);
            if !taken && !key.is_empty() {
                let way_out = match key.as_bytes() {
                    _ if self.kind.is_empty() => "write it in the JSON",
                    b"input_examples" => "only client tools take examples",
                    b"configs" => "only a toolset has members",
                    _ => "remove it",
                };
                let kind = if self.kind.is_empty() { "builtin::raw" } else { self.kind };
                return Some(Text::of(&["`", kind, "` does not take `", key, "`; ", way_out]));
            }
            keys = rest;
        }
        keys = self.needs;
        while let [key, rest @ ..] = keys {
            if !has(given, key) {
                let call = match key.as_bytes() {
                    b"model" => "model(id)",
                    b"mcp_server_name" => "server(name)",
                    _ => "display(width, height)",
                };
                let kind = self.kind;
                return Some(Text::of(&["`", kind, "` needs `", key, "`; add `.", call, "`"]));
            }
            keys = rest;
        }
        if has(given, "allowed_domains") && has(given, "blocked_domains") {
            return Some(Text::of(&["give `allowed_domains` or `blocked_domains`, not both"]));
        }
        None
    }
}
