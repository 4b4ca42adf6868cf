use super::Ttl;
use crate::lint::budget::Budget;
use crate::text::Text;

/// What the array's rules ask of an entry. Consts and run-time entries both give this, and so go
/// through the same rules.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub(crate) name: &'a str,
    pub(crate) role: Role,
    pub(crate) cache: Option<Ttl>,
    pub(crate) deferred: bool,
    /// What it spends, if it is strict.
    pub(crate) strict: Option<Budget>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Named,
    Search,
    /// It has no `name`, yet no other tool may have the set's.
    Toolset,
    /// Its name is the server's, which tools may share.
    Mcp,
}

impl Role {
    /// Whether the entry has the key `name`.
    pub(crate) fn has_name(self) -> bool {
        matches!(self, Role::Named | Role::Search)
    }
}

impl Facts<'_> {
    pub(crate) const NONE: Facts<'static> =
        Facts { name: "", role: Role::Named, cache: None, deferred: false, strict: None };

    /// What is wrong with the entry wherever it stands.
    pub(crate) const fn problem(&self) -> Option<Text> {
        let problem = match (self.deferred, self.role, self.cache) {
            (true, Role::Search, _) => "the search tool cannot be deferred, as it finds the others",
            (true, _, Some(_)) => {
                "a deferred tool cannot be cached; put the breakpoint on a loaded tool, as `cached` \
                 on the whole array does"
            }
            _ => return None,
        };
        Some(Text::of(&[problem]))
    }
}
