//! Keeps constraints in force where a `deserialize_with` took another JSON type than the schema's.
//!
//! What it made of the value cannot be seen. So the plain reading of the value is checked in its
//! place, and a constrained value with no plain reading is refused.

use super::repair::{Fixes, retyped};
use super::{Gate, InputError, ROUNDS};
use crate::check::{Fault, Findings, Flaw};
use crate::json::{Document, Json, Node, kind};
use crate::shape::Shape;

pub(super) fn hold_to_constraints(
    gate: Gate,
    json: Json,
    round: usize,
    found: &Findings,
) -> Result<(), InputError> {
    let (mut fixes, mut faults) = (Fixes::default(), Vec::new());
    for &(at, shape) in found.left_to_serde.iter().filter(|(at, _)| json.kind(*at) != kind::NULL) {
        if is_constrained(shape) {
            match plain_reading(json, at, shape).filter(|_| round < ROUNDS) {
                Some(plain) => drop(fixes.0.insert(at, Some(plain))),
                None => faults.push(Fault { at, flaw: Flaw::Mismatch(shape) }),
            }
        } else if round < ROUNDS && holds_objects(shape) {
            // An object sent as text may have unknown keys, and constraints of its own.
            fixes.0.extend(retyped(json, at, shape).map(|plain| (at, Some(plain))));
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

fn is_constrained(mut shape: &Shape) -> bool {
    // Bounded, as a list may hold lists of its own type.
    for _ in 0..16 {
        shape = match shape {
            Shape::Limited(..) => return true,
            Shape::Optional(inner) | Shape::Array(inner) | Shape::Lenient(inner) => inner,
            Shape::Named(link) => &link.get().shape,
            _ => break,
        };
    }
    false
}

fn holds_objects(shape: &Shape) -> bool {
    let item = if let Shape::Array(item) = shape.present() { item } else { shape };
    item.kinds() & kind::OBJECT != 0
}

fn plain_reading(json: Json, at: usize, shape: &Shape) -> Option<Document<'static>> {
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
