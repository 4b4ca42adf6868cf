//! Finding a list's entries by name.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Arc;

use super::entry::Entry;
use crate::text::hash;

type Positions = HashMap<Arc<str>, usize, BuildHasherDefault<NameHasher>>;

/// Where each entry is. MCP servers are apart, as a tool may have the name of one.
#[derive(Clone, Default)]
pub(super) struct Index {
    tools: Positions,
    servers: Positions,
}

impl Index {
    /// The position of the tool or client toolset with this name.
    #[inline]
    pub(super) fn tool(&self, name: &str) -> Option<usize> {
        self.tools.get(name).copied()
    }

    pub(super) fn server(&self, name: &str) -> Option<usize> {
        self.servers.get(name).copied()
    }

    /// The position of an entry that `entry` cannot stand beside.
    pub(super) fn namesake(&self, entry: &Entry) -> Option<usize> {
        if entry.is_server() { self.server(entry.name()) } else { self.tool(entry.name()) }
    }

    pub(super) fn insert(&mut self, entry: &Entry, position: usize) {
        let positions = if entry.is_server() { &mut self.servers } else { &mut self.tools };
        positions.insert(entry.anthropic.name.clone(), position);
    }

    pub(super) fn append(&mut self, other: Index) {
        if self.tools.is_empty() && self.servers.is_empty() {
            *self = other;
        } else {
            self.tools.extend(other.tools);
            self.servers.extend(other.servers);
        }
    }
}

/// The default hasher would take a tenth of the time of reading a small call. It guards against
/// chosen keys, and these are the program's own names: a call only looks one up.
#[derive(Default)]
struct NameHasher(u64);

impl Hasher for NameHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = hash(self.0, bytes);
    }

    /// A `str` ends itself with one fixed byte, which says nothing where it is the whole key.
    #[inline]
    fn write_u8(&mut self, _terminator: u8) {}

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
