//! Writes one value twice: as the JSON that is sent, and as the nodes that the compiler checks.

use proc_macro2::TokenStream;
use serde_json::Number;
use tool_core_shared::CONSTANT_MARK;

#[derive(Default)]
pub struct Writer {
    pub json: String,
    /// An array is followed by its items, and an object by each key and its value.
    pub nodes: Vec<Node>,
    /// The length of all the keys and strings.
    pub text_bytes: usize,
    pub(super) deepest: usize,
    open: Vec<Open>,
}

/// One key or value.
pub enum Node {
    Null,
    Bool(bool),
    Unsigned(u64),
    Negative(i64),
    Float(f64),
    String(String),
    /// `size` counts this node and all below it.
    Array {
        len: u32,
        size: u32,
    },
    Object {
        len: u32,
        size: u32,
    },
    /// A const of the user's.
    Constant {
        path: TokenStream,
        is_key: bool,
    },
}

/// An array or an object that has not ended yet.
struct Open {
    is_object: bool,
    /// Its own node.
    index: usize,
    /// How many keys and values it has so far.
    children: u32,
}

impl Writer {
    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    pub(super) fn null(&mut self) {
        self.push(Node::Null, "null");
    }

    pub(super) fn boolean(&mut self, value: bool) {
        self.push(Node::Bool(value), if value { "true" } else { "false" });
    }

    pub(super) fn number(&mut self, value: &Number) {
        let node = match (value.as_u64(), value.as_i64()) {
            (Some(whole), _) => Node::Unsigned(whole),
            (_, Some(whole)) => Node::Negative(whole),
            _ => Node::Float(value.as_f64().unwrap_or(f64::MAX)),
        };
        self.push(node, &value.to_string());
    }

    pub(super) fn string(&mut self, value: &str) {
        self.text_bytes += value.len();
        self.push(Node::String(value.into()), &serde_json::Value::from(value).to_string());
    }

    pub(super) fn constant(&mut self, path: TokenStream) {
        let is_key = self.open.last().is_some_and(|open| open.is_object && open.children % 2 == 0);
        self.push(Node::Constant { path, is_key }, &CONSTANT_MARK.to_string());
    }

    pub(super) fn start_array(&mut self) {
        self.start(false);
    }

    pub(super) fn start_object(&mut self) {
        self.start(true);
    }

    fn start(&mut self, is_object: bool) {
        let index = self.nodes.len();
        self.push(Node::Null, if is_object { "{" } else { "[" });
        self.open.push(Open { is_object, index, children: 0 });
        self.deepest = self.deepest.max(self.depth());
    }

    pub(super) fn end(&mut self) {
        let Some(Open { is_object, index, children }) = self.open.pop() else { return };
        let size = (self.nodes.len() - index) as u32;
        self.nodes[index] = if is_object {
            Node::Object { len: children / 2, size }
        } else {
            Node::Array { len: children, size }
        };
        self.json.push(if is_object { '}' } else { ']' });
    }

    fn push(&mut self, node: Node, json: &str) {
        if let Some(parent) = self.open.last_mut() {
            match parent.children {
                0 => {}
                count if parent.is_object && count % 2 == 1 => self.json.push(':'),
                _ => self.json.push(','),
            }
            parent.children += 1;
        }
        self.json.push_str(json);
        self.nodes.push(node);
    }
}
