//! What the table says of one `type` of built-in tool.

use super::toolset::Members;
use crate::protocol::anthropic::callers::Callers;
use crate::protocol::anthropic::facts::Role;
use crate::text::{Text, position};

type Keys = &'static [&'static str];

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// The entry's `type`, which is empty for `builtin::raw`.
    pub(super) kind: &'static str,
    pub(super) name: &'static str,
    pub(super) role: Role,
    /// Whether the program gets calls under its name.
    pub(super) is_client: bool,
    /// The optional keys that it shares with other tools of its sort.
    pub(super) common_keys: Keys,
    pub(super) own_keys: Keys,
    pub(super) required_keys: Keys,
    pub(super) beta: Option<&'static str>,
    pub(super) members: Option<&'static Members>,
}

impl Row {
    pub(super) const fn new(name: &'static str, role: Role, common_keys: Keys) -> Row {
        Row {
            kind: "",
            name,
            role,
            is_client: false,
            common_keys,
            own_keys: &[],
            required_keys: &[],
            beta: None,
            members: None,
        }
    }

    pub(super) const fn of_type(self, kind: &'static str) -> Row {
        Row { kind, ..self }
    }

    pub(super) const fn takes(self, own_keys: Keys) -> Row {
        Row { own_keys, ..self }
    }

    pub(super) const fn needs(self, required_keys: Keys) -> Row {
        Row { required_keys, ..self }
    }

    pub(super) const fn beta(self, header: &'static str) -> Row {
        Row { beta: Some(header), ..self }
    }

    /// Sees that an entry of this type may have these keys, and needs no other.
    pub(super) const fn check_keys(&self, given: &[&str]) -> Result<(), Text> {
        let mut keys = given;
        while let [key, rest @ ..] = keys {
            const_try!(self.check_is_taken(key));
            keys = rest;
        }
        keys = self.required_keys;
        while let [key, rest @ ..] = keys {
            if !contains(given, key) {
                let call = match key.as_bytes() {
                    b"model" => "model(id)",
                    b"mcp_server_name" => "server(name)",
                    _ => "display(width, height)",
                };
                return Err(Text::of(&["`", self.kind, "` needs `", key, "`; add `.", call, "`"]));
            }
            keys = rest;
        }
        if contains(given, "allowed_domains") && contains(given, "blocked_domains") {
            return Err(Text::of(&["give `allowed_domains` or `blocked_domains`, not both"]));
        }
        Ok(())
    }

    pub(super) const fn check_callers(&self, callers: Callers) -> Result<(), Text> {
        if self.members.is_some() && callers.code {
            let cause = "code execution cannot call a toolset; allow only the \"direct\" caller";
            return Err(Text::of(&[cause]));
        }
        Ok(())
    }

    const fn check_is_taken(&self, key: &str) -> Result<(), Text> {
        if contains(self.common_keys, key)
            || contains(self.own_keys, key)
            || contains(self.required_keys, key)
        {
            return Ok(());
        }
        let is_raw = self.kind.is_empty();
        let kind = if is_raw { "builtin::raw" } else { self.kind };
        let advice = match key.as_bytes() {
            _ if is_raw => "write it in the JSON",
            b"input_examples" => "only client tools take examples",
            b"configs" => "only a toolset has members",
            _ => "remove it",
        };
        Err(Text::of(&["`", kind, "` does not take `", key, "`; ", advice]))
    }
}

pub(super) const fn contains(names: &[&str], name: &str) -> bool {
    position(names, name.as_bytes()).is_some()
}
