//! The members of the client toolsets, and their rules.

use crate::check::nearest;
use crate::text::{Text, position};

pub(super) struct Members {
    pub(super) names: &'static [&'static str],
    /// How many of them, from the first, are on unless they are turned off.
    on_by_default: u32,
}

macro_rules! members {
    ($($own:literal)*) => {
        &[
            "screenshot", "zoom", "left_click", "right_click", "middle_click", "double_click",
            "triple_click", "left_click_drag", "left_mouse_down", "left_mouse_up", "mouse_move",
            "scroll", "type", "key", "hold_key", "wait", $($own),*
        ]
    };
}

pub(super) const COMPUTER: Members =
    Members { names: members!("cursor_position"), on_by_default: 17 };
pub(super) const BROWSER: Members = Members {
    names: members!(
        "navigate" "find" "form_input" "get_page_text" "read_page" "scroll_to" "hover" "new_tab"
        "close_tab" "switch_tab" "list_tabs" "javascript_exec" "file_upload" "read_console"
        "read_network"
    ),
    on_by_default: 27,
};

/// A toolset's members, one to a bit.
#[derive(Clone, Copy)]
pub(super) struct Selection<'a> {
    members: &'static Members,
    pub(super) enabled: u64,
    pub(super) deferred: u64,
    unknown: Option<&'a str>,
}

impl<'a> Selection<'a> {
    pub(super) const fn new(members: &'static Members) -> Self {
        Selection { members, enabled: (1 << members.on_by_default) - 1, deferred: 0, unknown: None }
    }

    pub(super) const fn bits(&mut self, mut names: &[&'a str]) -> u64 {
        let mut bits = 0;
        while let [name, rest @ ..] = names {
            match position(self.members.names, name.as_bytes()) {
                Some(index) => bits |= 1 << index,
                None => self.unknown = Some(name),
            }
            names = rest;
        }
        bits
    }

    pub(super) fn enabled_names(&self) -> Vec<&'static str> {
        let numbered = self.members.names.iter().enumerate();
        numbered
            .filter(|(index, _)| self.enabled >> index & 1 == 1)
            .map(|(_, name)| *name)
            .collect()
    }

    pub(super) const fn is_deferred(&self) -> bool {
        self.enabled & self.deferred != 0
    }

    pub(super) const fn check(&self) -> Result<(), Text> {
        let names = self.members.names;
        let loaded = self.enabled & !self.deferred;
        let deferred = self.enabled & self.deferred;
        if let Some(unknown) = self.unknown {
            let mut message = Text::of(&["the toolset has no member "]);
            message.quoted(unknown.as_bytes());
            match nearest(unknown.as_bytes(), names) {
                Some(name) => message.push("; did you mean ").quoted(name.as_bytes()).push("?"),
                None => message.push("; its members are ").quoted_list(names),
            };
            Err(message)
        } else if self.enabled == 0 {
            Err(Text::of(&["every member is off; enable one, or leave the toolset out"]))
        } else if loaded != 0 && deferred != 0 {
            let mut message = Text::of(&["`", names[deferred.trailing_zeros() as usize]]);
            message.all(&["` is deferred and `", names[loaded.trailing_zeros() as usize]]);
            message.push("` is not, but the enabled members must agree; ");
            message.push("defer them all with `deferred()`, or none");
            Err(message)
        } else {
            Ok(())
        }
    }
}
