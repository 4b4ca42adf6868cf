//! What the API asks of a tool's name, its description and the top of its schema.

use crate::json::kind;
use crate::shape::{Enum, Names, Object, Shape};
use crate::text::{Text, position, same};

pub const fn name(name: &str) -> Option<Text> {
    if matches(name, 128, b'-') {
        return None;
    }
    let mut text = Text::of(&["the tool name "]);
    text.quoted(name.as_bytes());
    text.push(" is one that the API refuses; use 1 to 128 ASCII letters, digits, `_` and `-`");
    Some(text)
}

/// For a name that was made from the type's.
pub const fn name_of_type(made: &str) -> Option<Text> {
    let Some(mut text) = name(made) else { return None };
    text.push(", in `#[tool(name = \"...\")]`");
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

/// `allowed_callers`. A version of code execution newer than the known ones passes.
pub const fn callers(mut callers: &[&str], strict: bool, recursive: bool) -> Option<Text> {
    const KNOWN: &[&str] = &[
        "direct",
        "code_execution_20250825",
        "code_execution_20260120",
        "code_execution_20260521",
    ];
    const NEWEST: u32 = 20260521;
    if callers.is_empty() {
        return Some(Text::of(&["with no caller, nothing can use the tool; list \"direct\""]));
    }
    while let [caller, rest @ ..] = callers {
        let newer = matches!(caller.split_at_checked("code_execution_".len()), Some((kind, date))
            if same(kind, "code_execution_")
                && matches!(u32::from_str_radix(date, 10), Ok(date) if date > NEWEST));
        if !newer && position(KNOWN, caller.as_bytes()).is_none() {
            let mut text = Text::of(&["the caller "]);
            text.quoted(caller.as_bytes()).push(" is not one of ").quoted_list(KNOWN);
            return Some(text);
        }
        if (strict || recursive) && !same(caller, "direct") {
            let (what, way_out) = match strict {
                true => ("strict tool", "remove `strict`"),
                false => ("tool whose input is recursive", "use a flat list"),
            };
            let mut text = Text::of(&["code execution cannot call a ", what, "; "]);
            text.all(&[way_out, ", or allow only the \"direct\" caller"]);
            return Some(text);
        }
        callers = rest;
    }
    None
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
    if shape.is_endless() {
        return None;
    }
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
    if shape.is_endless() {
        return None;
    }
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
