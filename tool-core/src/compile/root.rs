//! What the API asks of a tool's name, its description and the top of its schema.

use crate::json::kind;
use crate::shape::{Enum, Names, Object, Shape};
use crate::text::Text;

pub const fn name(name: &str) -> Option<Text> {
    if matches(name, 128, b'-') {
        return None;
    }
    let mut text = Text::of(&["the tool name "]);
    text.quoted(name.as_bytes());
    text.push(" is one that the API refuses; use 1 to 128 ASCII letters, digits, `_` and `-`");
    Some(text)
}

pub const fn description(description: &str) -> Option<Text> {
    if !description.is_empty() {
        return None;
    }
    Some(Text::of(&[
        "a tool needs a description, which is how the model knows when to call it; ",
        "write a doc comment, or `#[tool(description = \"...\")]`",
    ]))
}

/// A top-level property name.
pub const fn key(key: &str) -> Option<Text> {
    if matches(key, 64, b'.') {
        return None;
    }
    let mut text = Text::of(&["the parameter name "]);
    text.quoted(key.as_bytes());
    text.push(" is one that the API refuses; rename it to 1 to 64 ASCII letters, digits, `_`, `.` and `-`");
    Some(text)
}

/// The keys that `shape` brings to the top level.
pub const fn keys(shape: &Shape) -> Option<Text> {
    let mut found = [""; Object::MAX_FIELDS];
    let (count, mut index) = (Names::Keys.gather(shape, &mut found, 0), 0);
    while index < count && index < found.len() {
        if let Some(problem) = key(found[index]) {
            return Some(problem);
        }
        index += 1;
    }
    None
}

pub const fn object(shape: &Shape) -> Option<Text> {
    let way_out = match shape.core() {
        Shape::Hole(_) => return None,
        Shape::Union(..) | Shape::Enum(Enum { tag: None, .. }) => {
            "give the enum `#[serde(tag = \"action\")]` and no untagged variant, or make it a field of a struct"
        }
        Shape::Enum(Enum { variants: [], .. }) => "give the enum a variant",
        object if object.kinds() == kind::OBJECT => return None,
        _ => "write a struct with named fields, such as `struct Input { value: T }`",
    };
    Some(Text::of(&["a tool's input must be a JSON object; ", way_out]))
}

const fn matches(name: &str, longest: usize, extra: u8) -> bool {
    let mut rest = name.as_bytes();
    while let [byte, after @ ..] = rest
        && (byte.is_ascii_alphanumeric() || matches!(*byte, b'_' | b'-') || *byte == extra)
    {
        rest = after;
    }
    rest.is_empty() && !name.is_empty() && name.len() <= longest
}
