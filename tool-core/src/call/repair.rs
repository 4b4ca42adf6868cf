//! Mends the slips that have only one meaning. Only a value that failed the check is touched.

use std::collections::HashMap;

use super::InputError;
use crate::check::{Fault, Flaw};
use crate::json::{Document, Edit, Json, Node, Number, kind};
use crate::shape::{Names, Shape};

/// What each node becomes. `None` leaves its key out.
#[derive(Default)]
pub(super) struct Fixes(pub(super) HashMap<usize, Option<Document<'static>>>);

impl Fixes {
    pub(super) fn of_faults(json: Json, faults: &[Fault]) -> Fixes {
        let fix = |&Fault { at, flaw }: &Fault| match flaw {
            Flaw::NullForDefault(_) => Some((at, None)),
            Flaw::Mismatch(_) if at == 0 && is_nothing(json) => {
                Some((at, Some(Document::scalar(Node::Object { len: 0, size: 1 }))))
            }
            Flaw::Mismatch(shape) => {
                let fixed = recased(json, at, Names::Strings, shape);
                Some((at, Some(fixed.or_else(|| retyped(json, at, shape))?)))
            }
            Flaw::Tag(shape) => Some((at, Some(recased(json, at, Names::Variants, shape)?))),
            _ => None,
        };
        Fixes(faults.iter().filter_map(fix).collect())
    }

    /// For the values that were left to a `deserialize_with`, once serde has refused the input.
    pub(super) fn of_refused(json: Json, values: &[(usize, &Shape)]) -> Fixes {
        let fix = |&(at, shape): &(usize, &Shape)| match json.kind(at) {
            kind::NULL => Some((at, None)),
            _ => Some((at, Some(retyped(json, at, shape)?))),
        };
        Fixes(values.iter().filter_map(fix).collect())
    }

    /// `None` if there is nothing to change.
    pub(super) fn apply(self, json: Json) -> Result<Option<Document<'static>>, InputError> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let edited = Document::edited(json, |at| match self.0.get(&at) {
            None => Edit::Keep,
            Some(None) => Edit::Remove,
            Some(Some(fixed)) => Edit::Replace(fixed.json()),
        });
        edited.json().excess().map_or(Ok(Some(edited)), |excess| Err(excess.into()))
    }
}

fn is_nothing(json: Json) -> bool {
    json.kind(0) == kind::NULL || json.kind(0) == kind::STRING && json.str(0).trim().is_empty()
}

/// The one name that differs from the string at `at` in letter case alone.
fn recased(json: Json, at: usize, names: Names, shape: &Shape) -> Option<Document<'static>> {
    let folded = |text: &'_ str| text.chars().flat_map(char::to_lowercase).collect::<Vec<_>>();
    let given = json.str(at);
    // No letter's other case is over three times as long.
    let is_alike = |name: &&str| given.len() <= 3 * name.len() && folded(name) == folded(given);
    let mut alike: Vec<_> = names.of(shape).into_iter().filter(is_alike).collect();
    alike.dedup();
    match alike[..] {
        [name] if name != given && !given.is_empty() => {
            Some(Document::scalar(Node::Borrowed(name)))
        }
        _ => None,
    }
}

/// `12` for `12.0`, or the value that a string spells in JSON.
pub(super) fn retyped(json: Json, at: usize, shape: &Shape) -> Option<Document<'static>> {
    let fixed = match json.nodes[at] {
        Node::Float(value) if value.fract() == 0.0 && Number::Float(value).is_portable() => {
            Document::scalar(Node::of(Number::Integer(value as i128)))
        }
        _ => Document::copy(Document::parse(json.str(at)).ok()?.json()),
    };
    (fixed.json().kind(0) & shape.kinds() & !(kind::STRING | kind::NULL) != 0).then_some(fixed)
}
