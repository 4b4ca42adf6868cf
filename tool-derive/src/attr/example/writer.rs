//! Writes one value twice: as the JSON that is sent, and as the tape that the compiler checks.

use proc_macro2::TokenStream;
use serde_json::Number;
use tool_core_shared::tape::{self, ENTRY_BYTES};

#[derive(Default)]
pub struct Writer {
    pub json: String,
    pub tape: Vec<u8>,
    pub strings: Vec<String>,
    pub constants: Vec<Constant>,
    pub(super) deepest: usize,
    open: Vec<Open>,
}

/// A const of the user's that stands for a value or a key.
pub struct Constant {
    pub path: TokenStream,
    pub is_key: bool,
}

/// An array or an object that has not ended yet.
struct Open {
    is_object: bool,
    /// Its own node.
    index: usize,
    /// How many keys and values it has so far.
    children: usize,
}

impl Writer {
    pub fn nodes(&self) -> usize {
        self.tape.len() / ENTRY_BYTES
    }

    pub fn text_bytes(&self) -> usize {
        self.strings.iter().map(String::len).sum()
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    pub(super) fn null(&mut self) {
        self.node(tape::NULL, 0, "null");
    }

    pub(super) fn boolean(&mut self, value: bool) {
        self.node(tape::BOOL, value.into(), if value { "true" } else { "false" });
    }

    pub(super) fn number(&mut self, value: &Number) {
        let json = value.to_string();
        match (value.as_u64(), value.as_i64()) {
            (Some(whole), _) => self.node(tape::UNSIGNED, whole, &json),
            (_, Some(whole)) => self.node(tape::NEGATIVE, whole.cast_unsigned(), &json),
            _ => self.node(tape::FLOAT, value.as_f64().unwrap_or(f64::MAX).to_bits(), &json),
        }
    }

    pub(super) fn string(&mut self, value: &str) {
        self.strings.push(value.into());
        self.node(tape::STRING, 0, &serde_json::Value::from(value).to_string());
    }

    pub(super) fn constant(&mut self, path: TokenStream) {
        let is_key = self.open.last().is_some_and(|open| open.is_object && open.children % 2 == 0);
        self.constants.push(Constant { path, is_key });
        self.node(tape::CONSTANT, 0, &tape::CONSTANT_MARK.to_string());
    }

    pub(super) fn start_array(&mut self) {
        self.start(false);
    }

    pub(super) fn start_object(&mut self) {
        self.start(true);
    }

    fn start(&mut self, is_object: bool) {
        let index = self.nodes();
        self.node(tape::NULL, 0, if is_object { "{" } else { "[" });
        self.open.push(Open { is_object, index, children: 0 });
        self.deepest = self.deepest.max(self.depth());
    }

    pub(super) fn end(&mut self) {
        let Some(Open { is_object, index, children }) = self.open.pop() else { return };
        let size = self.nodes() - index;
        let entry = if is_object {
            tape::entry(tape::OBJECT, tape::halves(children / 2, size))
        } else {
            tape::entry(tape::ARRAY, tape::halves(children, size))
        };
        self.tape[index * ENTRY_BYTES..][..ENTRY_BYTES].copy_from_slice(&entry);
        self.json.push(if is_object { '}' } else { ']' });
    }

    fn node(&mut self, tag: u8, word: u64, json: &str) {
        if let Some(parent) = self.open.last_mut() {
            match parent.children {
                0 => {}
                count if parent.is_object && count % 2 == 1 => self.json.push(':'),
                _ => self.json.push(','),
            }
            parent.children += 1;
        }
        self.json.push_str(json);
        self.tape.extend_from_slice(&tape::entry(tag, word));
    }
}
