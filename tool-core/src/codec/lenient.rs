//! Keeps constraints in force where a `deserialize_with` took another JSON type than the schema's.
//!
//! What it made of the value cannot be seen. So the plain reading of the value is checked in its
//! place, and a constrained value with no plain reading is refused.

use super::decoder::ROUNDS;
use super::repair::{Fixes, retyped};
use super::{Decoder, InputError};
use crate::check::{Fault, Findings, Flaw, Mode, fits};
use crate::json::{Document, Json, Node, kind};
use crate::shape::{Rest, Rule, Shape};

pub(super) fn hold_to_constraints(
    decoder: Decoder,
    json: Json,
    round: usize,
    found: &Findings,
) -> Result<(), InputError> {
    let (mut fixes, mut faults) = (Fixes::default(), Vec::new());
    for &(at, shape) in &found.left_to_serde {
        let is_nothing = matches!(json.nodes[at], Node::Null | Node::String(""));
        if is_nothing && breaks_when_empty(shape) {
            faults.push(Fault { at, flaw: Flaw::Mismatch(shape) });
            continue;
        } else if json.kind(at) == kind::NULL {
            continue;
        }
        let is_constrained = holds(
            shape,
            |it| matches!(it, Shape::Limited(_, rules) if !rules.iter().all(Rule::is_mark)),
        );
        // An object has keys to check and constraints of its own, in whatever form it came.
        let is_structured = || {
            holds(shape, |it| it.kinds() & kind::OBJECT != 0)
                && (json.kind(at) >= kind::ARRAY || spelled_container(json, at).is_some())
        };
        if is_constrained || is_structured() {
            match plain_reading(json, at, shape).filter(|_| round < ROUNDS) {
                None => faults.push(Fault { at, flaw: Flaw::Mismatch(shape) }),
                plain => fixes.replace(at, plain),
            }
        }
    }
    if !faults.is_empty() {
        return Err(InputError::of_faults(json, &faults));
    }
    match fixes.apply(json)? {
        Some(plain) => {
            Decoder { repair: true, ..decoder }.pass(plain.json(), round + 1, &mut |_| Ok(()))
        }
        None => Ok(()),
    }
}

/// `null` and `""` tend to be read as 0, `""` or `[]`.
fn breaks_when_empty(shape: &'static Shape) -> bool {
    let empty = match shape.present() {
        Shape::Integer { .. } | Shape::Number | Shape::Float32 => Node::Unsigned(0),
        Shape::String => Node::String(""),
        Shape::Array(_) => Node::Array { len: 0, size: 1 },
        _ => return false,
    };
    !fits(shape, Json { nodes: &[empty] }, Mode::CALL)
}

/// Whether `shape`, or any shape inside it, is `wanted`.
fn holds(shape: &Shape, wanted: fn(&Shape) -> bool) -> bool {
    let (mut pending, mut seen) = (vec![shape], Vec::new());
    while let Some(shape) = pending.pop() {
        match shape {
            _ if wanted(shape) => return true,
            Shape::Optional(inner) | Shape::Lenient(inner) | Shape::Deferred(inner) => {
                pending.push(inner)
            }
            Shape::Array(inner) | Shape::Limited(inner, _) => pending.push(inner),
            Shape::Named(link) if !seen.contains(&std::ptr::from_ref(link.get())) => {
                seen.push(link.get());
                pending.push(&link.get().shape);
            }
            Shape::Tuple(items, rest) => pending.extend(items.iter().chain(*rest)),
            Shape::Enum(choices) => {
                pending.extend(choices.variants.iter().flat_map(|it| &it.content))
            }
            Shape::Object(object) => {
                pending.extend(object.fields.iter().map(|field| &field.shape));
                if let Rest::Entry(keys, values) = object.rest {
                    pending.extend([keys, values]);
                }
            }
            _ => pending.extend(shape.in_place()),
        }
    }
    false
}

fn spelled_container(json: Json<'_>, at: usize) -> Option<Document<'_>> {
    Document::parse(json.str(at)).ok().filter(|it| it.json().kind(0) >= kind::ARRAY)
}

fn plain_reading<'a>(json: Json<'a>, at: usize, shape: &Shape) -> Option<Document<'a>> {
    // A string with one of these may have been split into any number of items.
    let is_separator = |it: char| it.is_whitespace() || matches!(it, ',' | ';' | '|');
    retyped(json, at, shape).or_else(|| match shape.present() {
        Shape::Array(_) if !json.str(at).contains(is_separator) => {
            Some(Document::array_of(json.part(at)))
        }
        Shape::String if json.kind(at) < kind::STRING => {
            Some(Document::scalar(Node::String(&json.part(at).to_value().to_string())))
        }
        _ => None,
    })
}
