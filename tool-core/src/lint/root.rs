//! What every protocol asks of a tool: a description, and an object for its input.

use tool_core_shared::{Comment, clean_doc_into};

use crate::json::kind;
use crate::shape::{Enum, Shape, Tagging};
use crate::text::Text;

pub const fn check_description(description: &str) -> Result<(), Text> {
    if !description.is_empty() {
        return Ok(());
    }
    Err(Text::of(&[
        "a tool needs a description, which is how the model knows when to call it; ",
        "write a doc comment, or `#[tool(description = \"...\")]`",
    ]))
}

/// `subject` starts the message, as in "a tool's input".
pub const fn check_is_an_object(shape: &Shape, subject: &str) -> Result<(), Text> {
    if shape.is_endless() {
        return Ok(());
    }
    let way_out = match shape.core() {
        Shape::Hole(_) => return Ok(()),
        Shape::Union(..) | Shape::Enum(Enum { tagging: Tagging::External, .. }) => {
            "give the enum `#[serde(tag = \"action\")]` and no untagged variant, or make it a field of a struct"
        }
        Shape::Enum(Enum { variants: [], .. }) => "give the enum a variant",
        object if object.kinds() == kind::OBJECT => return Ok(()),
        _ => "write a struct with named fields, such as `struct Input { value: T }`",
    };
    Err(Text::of(&[subject, " must be a JSON object; ", way_out]))
}

/// A type's shape as the whole input of a tool, where a unit struct means no arguments.
pub const fn as_input(shape: Shape) -> Shape {
    if matches!(shape, Shape::Null) { Shape::NO_ARGUMENTS } else { shape }
}

/// A description of `N` bytes that only the compiler knows, cleaned and padded with spaces.
pub const fn cleaned_doc<const N: usize>(text: &str) -> [u8; N] {
    let mut buffer = [0; N];
    clean_doc_into(text, Comment::Unknown, &mut buffer);
    buffer
}
