//! A JSON value that owns its nodes, and the strings that it could not borrow.

use serde_json::Value;

use super::strings::Strings;
use super::{Json, MAX_BYTES, MAX_DEPTH, Node, Number};

#[derive(Debug, Default)]
pub(crate) struct Document<'a> {
    /// Some point into `strings`, so they are lent only by [`json`](Self::json).
    pub(super) nodes: Vec<Node<'a>>,
    pub(super) strings: Strings,
    /// How deep the parser went.
    pub(super) depth: usize,
}

#[derive(Debug)]
pub(crate) enum ParseError {
    TooLarge,
    TooDeep,
    Syntax(serde_json::Error),
}

impl<'a> Document<'a> {
    pub(crate) fn of(value: &'a Value) -> Result<Self, ParseError> {
        let mut document = Document::default();
        document.fill_from_value(value).map(|()| document)
    }

    #[inline]
    pub(crate) fn fill_from_value(&mut self, value: &'a Value) -> Result<(), ParseError> {
        self.nodes = Vec::with_capacity(32);
        self.borrow(value, MAX_DEPTH, &mut { MAX_BYTES })
    }

    #[inline]
    pub(crate) fn json(&self) -> Json<'_> {
        Json { nodes: &self.nodes }
    }

    /// Holds a part of this parsed document to the limits. Most documents are too small to ask.
    #[inline]
    pub(crate) fn check_limits(&self, part: Json) -> Result<(), ParseError> {
        let is_small =
            self.depth <= MAX_DEPTH && self.nodes.len() + self.strings.bytes() <= MAX_BYTES;
        if is_small { Ok(()) } else { part.excess().map_or(Ok(()), Err) }
    }

    #[inline]
    pub(super) fn with_capacity(nodes: usize) -> Self {
        Document { nodes: Vec::with_capacity(nodes), ..Document::default() }
    }

    #[inline]
    pub(super) fn push_copy(&mut self, text: &str) {
        // SAFETY: the node is dropped with the strings.
        self.nodes.push(Node::String(unsafe { self.strings.keep(text) }));
    }

    /// Keeps the place of an array or an object, which is known only once its end is.
    #[inline]
    pub(crate) fn open(&mut self) -> usize {
        self.nodes.push(Node::Null);
        self.nodes.len() - 1
    }

    #[inline]
    pub(crate) fn close_array(&mut self, at: usize, len: usize) {
        self.nodes[at] = Node::Array { len: len as u32, size: self.size_from(at) };
    }

    #[inline]
    pub(crate) fn close_object(&mut self, at: usize, len: usize) {
        self.nodes[at] = Node::Object { len: len as u32, size: self.size_from(at) };
    }

    #[inline]
    pub(super) fn size_from(&self, at: usize) -> u32 {
        (self.nodes.len() - at) as u32
    }

    /// Each value spends the least of `room` that its text could take.
    #[inline(always)]
    fn borrow(
        &mut self,
        value: &'a Value,
        levels: usize,
        room: &mut usize,
    ) -> Result<(), ParseError> {
        let node = match value {
            Value::Null => Node::Null,
            Value::Bool(value) => Node::Bool(*value),
            Value::Number(number) => match number.as_u64() {
                Some(whole) => Node::Unsigned(whole),
                None => Node::of(Number::of(number).ok_or(ParseError::TooLarge)?),
            },
            Value::String(text) => {
                *room = room.saturating_sub(text.len());
                Node::String(text)
            }
            _ => return self.borrow_children(value, levels, room),
        };
        *room = room.checked_sub(1).ok_or(ParseError::TooLarge)?;
        self.nodes.push(node);
        Ok(())
    }

    fn borrow_children(
        &mut self,
        value: &'a Value,
        levels: usize,
        room: &mut usize,
    ) -> Result<(), ParseError> {
        let levels = levels.checked_sub(1).ok_or(ParseError::TooDeep)?;
        let at = self.open();
        *room = room.checked_sub(1).ok_or(ParseError::TooLarge)?;
        if let Value::Array(items) = value {
            for item in items {
                self.borrow(item, levels, room)?;
            }
            self.close_array(at, items.len());
        } else if let Value::Object(members) = value {
            for (key, member) in members {
                *room = room.saturating_sub(1 + key.len());
                self.nodes.push(Node::String(key));
                self.borrow(member, levels, room)?;
            }
            self.close_object(at, members.len());
        }
        Ok(())
    }
}

impl Clone for Document<'static> {
    fn clone(&self) -> Self {
        Document::copy(self.json())
    }
}
