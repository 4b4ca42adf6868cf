//! What every protocol asks of a tool: a description, and an object for its input.

use tool_core_shared::{Comment, clean_doc_into};

use crate::json::kind;
use crate::shape::{Enum, Shape};
use crate::text::Text;

pub const fn description(description: &str) -> Option<Text> {
    if !description.is_empty() {
        return None;
    }
    Some(Text::of(&[
        "a tool needs a description, which is how the model knows when to call it; ",
        "write a doc comment, or `#[tool(description = \"...\")]`",
    ]))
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

/// A description of `N` bytes that only the compiler knows, cleaned and padded with spaces.
pub const fn cleaned_doc<const N: usize>(text: &str) -> [u8; N] {
    let mut buffer = [0; N];
    clean_doc_into(text, Comment::Unknown, &mut buffer);
    buffer
}
