//! Builds a value from JSON text that comes in fragments, and reads each byte once.
//!
//! It is only for display. The call itself is parsed by serde_json, from the whole text.

use std::mem;

use serde_json::{Map, Value};

use super::escape::{Escape, Unreadable};
use crate::json::MAX_DEPTH;

#[derive(Clone, Debug)]
pub(super) struct Preview {
    /// Each array, object or string that is still open is the last value in its parent.
    root: Value,
    /// How many arrays and objects are open.
    depth: usize,
    state: State,
    /// The key whose value has yet to show.
    key: String,
    /// The number, `true`, `false` or `null` that has not ended.
    scalar: String,
    escape: Escape,
}

/// What the next character belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    BeforeRoot,
    /// After `{`.
    BeforeFirstKey,
    BeforeKey,
    InKey,
    BeforeColon,
    /// After `[`.
    BeforeFirstItem,
    BeforeValue,
    InString,
    InScalar,
    AfterValue,
    /// The root has closed, or the text is unreadable.
    Ended,
}

impl Preview {
    /// `placeholder` is shown until the text opens an object.
    pub(super) fn new(placeholder: Value) -> Self {
        Preview {
            root: placeholder,
            depth: 0,
            state: State::BeforeRoot,
            key: String::new(),
            scalar: String::new(),
            escape: Escape::default(),
        }
    }

    pub(super) fn value(&self) -> &Value {
        &self.root
    }

    pub(super) fn push(&mut self, mut text: &str) {
        while !text.is_empty() {
            let rest = match self.state {
                State::Ended => return,
                State::InKey | State::InString => self.read_string(text),
                State::InScalar => self.read_scalar(text),
                _ => self.read_punctuation(text),
            };
            match rest {
                Ok(rest) => text = rest,
                Err(Unreadable) => self.state = State::Ended,
            }
        }
    }

    /// Reads up to the closing quote. Like the other readers, it gives back the text that is left.
    fn read_string<'a>(&mut self, mut text: &'a str) -> Result<&'a str, Unreadable> {
        let is_key = self.state == State::InKey;
        let string = match last_value(&mut self.root, self.depth) {
            Some(Value::String(string)) if !is_key => string,
            _ => &mut self.key,
        };
        loop {
            if !self.escape.is_open() {
                let is_special = |byte| matches!(byte, b'"' | b'\\' | ..b' ');
                let plain = text.bytes().position(is_special).unwrap_or(text.len());
                string.push_str(&text[..plain]);
                text = &text[plain..];
            }
            let Some(next) = text.chars().next() else { return Ok(text) };
            text = &text[next.len_utf8()..];
            if self.escape.is_open() || next == '\\' {
                string.extend(self.escape.push(next)?);
            } else if next == '"' {
                self.state = if is_key { State::BeforeColon } else { State::AfterValue };
                return Ok(text);
            } else {
                return Err(Unreadable);
            }
        }
    }

    fn read_scalar<'a>(&mut self, text: &'a str) -> Result<&'a str, Unreadable> {
        let is_inside =
            |next: char| next.is_ascii_alphanumeric() || matches!(next, '+' | '-' | '.');
        let rest = text.trim_start_matches(is_inside);
        self.scalar.push_str(&text[..text.len() - rest.len()]);
        // `12` may yet become `125`.
        if !rest.is_empty() || matches!(self.scalar.as_str(), "true" | "false" | "null") {
            let value = serde_json::from_str(&self.scalar).map_err(|_| Unreadable)?;
            self.scalar.clear();
            self.add(value);
            self.state = State::AfterValue;
        }
        Ok(rest)
    }

    fn read_punctuation<'a>(&mut self, text: &'a str) -> Result<&'a str, Unreadable> {
        let mut characters = text.chars();
        let Some(next) = characters.next() else { return Ok(text) };
        self.state = match (self.state, next) {
            (state, ' ' | '\t' | '\n' | '\r') => state,
            (State::BeforeRoot, '\u{feff}') => State::BeforeRoot,
            (State::BeforeRoot, '{') => {
                self.root = Value::Object(Map::new());
                self.depth = 1;
                State::BeforeFirstKey
            }
            (State::BeforeFirstKey | State::BeforeKey, '"') => State::InKey,
            (State::BeforeColon, ':') => State::BeforeValue,
            (State::BeforeFirstKey, '}') | (State::BeforeFirstItem, ']') => self.close(),
            (State::BeforeFirstItem | State::BeforeValue, _) => self.start_value(next)?,
            (State::AfterValue, _) => self.end_value(next)?,
            _ => return Err(Unreadable),
        };
        Ok(characters.as_str())
    }

    fn start_value(&mut self, first: char) -> Result<State, Unreadable> {
        match first {
            '{' => self.open(Value::Object(Map::new())).map(|()| State::BeforeFirstKey),
            '[' => self.open(Value::Array(Vec::new())).map(|()| State::BeforeFirstItem),
            '"' => {
                self.add(Value::String(String::new()));
                Ok(State::InString)
            }
            '-' | '0'..='9' | 't' | 'f' | 'n' => {
                self.scalar.push(first);
                Ok(State::InScalar)
            }
            _ => Err(Unreadable),
        }
    }

    fn end_value(&mut self, next: char) -> Result<State, Unreadable> {
        match (self.container(), next) {
            (Some(Value::Object(_)), ',') => Ok(State::BeforeKey),
            (Some(Value::Array(_)), ',') => Ok(State::BeforeValue),
            (Some(Value::Object(_)), '}') | (Some(Value::Array(_)), ']') => Ok(self.close()),
            _ => Err(Unreadable),
        }
    }

    fn open(&mut self, container: Value) -> Result<(), Unreadable> {
        if self.depth == MAX_DEPTH {
            return Err(Unreadable);
        }
        self.add(container);
        self.depth += 1;
        Ok(())
    }

    fn close(&mut self) -> State {
        self.depth -= 1;
        if self.depth == 0 { State::Ended } else { State::AfterValue }
    }

    /// Makes `value` the last in the innermost open container.
    fn add(&mut self, value: Value) {
        let key = mem::take(&mut self.key);
        match self.container() {
            Some(Value::Array(items)) => items.push(value),
            Some(Value::Object(members)) => {
                // In `{"a": 1, "b": 2, "a": "x`, an insert alone would leave `b` last.
                members.swap_remove(&key);
                members.insert(key, value);
            }
            _ => {}
        }
    }

    fn container(&mut self) -> Option<&mut Value> {
        last_value(&mut self.root, self.depth - 1)
    }
}

/// The value that is reached by taking the last child `levels` times.
fn last_value(root: &mut Value, levels: usize) -> Option<&mut Value> {
    (0..levels).try_fold(root, |parent, _| match parent {
        Value::Array(items) => items.last_mut(),
        Value::Object(members) => members.values_mut().next_back(),
        _ => None,
    })
}
