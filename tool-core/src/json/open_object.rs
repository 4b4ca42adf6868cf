//! Fills an owned document with an object, one member at a time, for a reader that knows its keys.

use serde::de::DeserializeSeed;

use super::strings::Strings;
use super::{Document, Node};

/// An object whose end has yet to come. Each key is followed by one value.
pub(crate) struct OpenObject<'d> {
    document: &'d mut Document<'static>,
    len: u32,
}

impl Document<'static> {
    /// An empty document with room for a small object.
    #[inline]
    pub(crate) fn for_small_object() -> Self {
        Document { nodes: Vec::with_capacity(32), strings: Strings::with_first_chunk(), depth: 0 }
    }
}

impl<'d> OpenObject<'d> {
    /// Starts the root of an empty document.
    #[inline]
    pub(crate) fn new(document: &'d mut Document<'static>) -> Self {
        document.open();
        OpenObject { document, len: 0 }
    }

    /// Adds a key or a string that needs no copy.
    #[inline]
    pub(crate) fn push_static(&mut self, text: &'static str) {
        self.document.nodes.push(Node::String(text));
    }

    #[inline]
    pub(crate) fn push_copy(&mut self, text: &str) {
        self.document.push_copy(text);
    }

    /// Adds whatever value comes.
    #[inline]
    pub(crate) fn value_seed<'de>(&mut self) -> impl DeserializeSeed<'de, Value = ()> {
        self.document.member_seed()
    }

    /// Counts the key that was just added, and gives the node that its value will have.
    #[inline]
    pub(crate) fn start_value(&mut self) -> usize {
        self.len += 1;
        self.document.nodes.len()
    }

    /// Gives `None` if there are more nodes than a size can count.
    #[inline]
    pub(crate) fn close(self) -> Option<()> {
        let size = u32::try_from(self.document.nodes.len()).ok()?;
        self.document.nodes[0] = Node::Object { len: self.len, size };
        Some(())
    }
}
