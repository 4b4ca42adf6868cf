//! Keeps constraints in force where a `deserialize_with` took another JSON type than the schema's.
//!
//! What it made of the value cannot be seen. So the plain reading of the value is checked in its
//! place, and a constrained value with no plain reading is refused.

use super::repair::{Fixes, retyped};
use super::{Gate, InputError, ROUNDS};
use crate::check::{Fault, Findings, Flaw};
use crate::json::{Document, Json, Node, kind};
use crate::shape::Shape;

/// How far into a shape to look. There must be a bound, as a list may hold lists of its own type.
const LEVELS: usize = 8;

pub(super) fn hold_to_constraints(
    gate: Gate,
    json: Json,
    round: usize,
    found: &Findings,
) -> Result<(), InputError> {
    let (mut fixes, mut faults) = (Fixes::default(), Vec::new());
    for &(at, shape) in found.left_to_serde.iter().filter(|(at, _)| json.kind(*at) != kind::NULL) {
        let is_constrained = holds(shape, LEVELS, |it| matches!(it, Shape::Limited(..)));
        // An object has keys to check and constraints of its own, in whatever form it came.
        let is_structured = || {
            holds(shape, LEVELS, |it| it.kinds() & kind::OBJECT != 0)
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
        Some(plain) => Gate { repair: true, ..gate }.pass(plain.json(), round + 1, &mut |_| Ok(())),
        None => Ok(()),
    }
}

/// Whether `shape`, or one of its items or alternatives, is `wanted`.
fn holds(shape: &Shape, levels: usize, wanted: fn(&Shape) -> bool) -> bool {
    let inside = |inner| levels > 0 && holds(inner, levels - 1, wanted);
    wanted(shape)
        || match shape {
            Shape::Optional(inner) | Shape::Lenient(inner) | Shape::Deferred(inner) => {
                holds(inner, levels, wanted)
            }
            Shape::Array(inner) | Shape::Limited(inner, _) => inside(inner),
            Shape::Named(link) => inside(&link.get().shape),
            Shape::Tuple(items, _) => items.iter().any(inside),
            _ => shape.in_place().iter().any(inside),
        }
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
            Some(Document::scalar(Node::Borrowed(&json.part(at).to_value().to_string())))
        }
        _ => None,
    })
}
