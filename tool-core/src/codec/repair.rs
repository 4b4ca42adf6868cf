//! Mends the slips that have only one meaning. Only a value that failed the check is touched.

use std::collections::HashSet;

use super::InputError;
use crate::check::{Fault, Flaw};
use crate::json::{Document, Edit, Json, Node, Number, kind};
use crate::shape::{Names, Shape};

/// Changes to an input, added in the order of its nodes.
#[derive(Default)]
pub(super) struct Fixes {
    /// A node, and where its new value is in `values`. `None` leaves its key out.
    edits: Vec<(usize, Option<usize>)>,
    values: Document<'static>,
}

impl Fixes {
    pub(super) fn of_faults(json: Json, faults: &[Fault]) -> Fixes {
        let mut fixes = Fixes::default();
        // Leaving out one of two equal keys would hide that there were two.
        let has_twins = faults.iter().any(|fault| matches!(fault.flaw, Flaw::Duplicate));
        for &Fault { at, flaw } in faults {
            match flaw {
                Flaw::NullForDefault(_) if !has_twins => fixes.edits.push((at, None)),
                Flaw::Mismatch(_) if at == 0 && is_nothing(json) => {
                    fixes.replace(at, Some(Document::scalar(Node::Object { len: 0, size: 1 })));
                }
                Flaw::Mismatch(shape) => {
                    let fixed = recased(json, at, Names::Strings, shape);
                    fixes.replace(at, fixed.or_else(|| retyped(json, at, shape)));
                }
                Flaw::Tag(shape) => fixes.replace(at, recased(json, at, Names::Variants, shape)),
                _ => {}
            }
        }
        fixes
    }

    /// For the `values` that were left to a `deserialize_with`, once serde has refused the node
    /// `refused`. Other fields stay as they are, since their own readers may see another meaning.
    pub(super) fn of_refusal(json: Json, refused: usize, values: &[(usize, &Shape)]) -> Fixes {
        let objects = (0..json.nodes.len()).filter(|at| json.kind(*at) == kind::OBJECT);
        let keys: HashSet<_> = objects.flat_map(|at| json.children(at)).collect();
        let field = |at: usize| {
            let key = at.checked_sub(1).filter(|key| keys.contains(key));
            (key.map(|key| json.str(key)), json.kind(at))
        };
        let is_spare = |(key, kind): (Option<&str>, u8)| key.is_some() && kind == kind::NULL;
        let within = refused..json.after(refused);
        let mut suspects: HashSet<_> =
            values.iter().filter(|(at, _)| within.contains(at)).map(|(at, _)| field(*at)).collect();
        // Where serde buffers an object it hides which value it refused. Only `null` is safe to try.
        if suspects.len() > 1 {
            suspects.retain(|it| is_spare(*it));
        }
        let mut fixes = Fixes::default();
        for &(at, shape) in values.iter().filter(|(at, _)| suspects.contains(&field(*at))) {
            if is_spare(field(at)) {
                fixes.edits.push((at, None));
            } else {
                fixes.replace(at, retyped(json, at, shape));
            }
        }
        fixes
    }

    pub(super) fn replace(&mut self, at: usize, with: Option<Document>) {
        if let Some(value) = with {
            self.edits.push((at, Some(self.values.push(value.json()))));
        }
    }

    /// `None` if there is nothing to change.
    pub(super) fn apply(self, json: Json) -> Result<Option<Document<'static>>, InputError> {
        if self.edits.is_empty() {
            return Ok(None);
        }
        let edited = Document::edited(json, |at| {
            match self.edits.binary_search_by_key(&at, |edit| edit.0).map(|it| self.edits[it].1) {
                Err(_) => Edit::Keep,
                Ok(None) => Edit::Remove,
                Ok(Some(value)) => Edit::Replace(self.values.json().part(value)),
            }
        });
        edited.json().excess().map_or(Ok(Some(edited)), |excess| Err(excess.into()))
    }
}

/// Whether the whole input is `null` or a blank string, which stand for no arguments.
pub(crate) fn is_nothing(json: Json) -> bool {
    json.kind(0) == kind::NULL || json.kind(0) == kind::STRING && json.str(0).trim().is_empty()
}

/// The one name that differs from the string at `at` in letter case alone.
fn recased<'a>(
    json: Json<'a>,
    at: usize,
    names: Names,
    shape: &Shape,
) -> Option<Document<'static>> {
    let folded = |text: &'a str| text.chars().flat_map(char::to_lowercase);
    let (given, is_ascii) = (json.str(at), json.str(at).is_ascii());
    let is_alike = |name: &&'a str| match name.is_ascii() && is_ascii {
        true => name.eq_ignore_ascii_case(given),
        false => folded(name).eq(folded(given)),
    };
    let mut alike: Vec<_> = names.of(shape).into_iter().filter(is_alike).collect();
    alike.dedup();
    match alike[..] {
        [name] if name != given && !given.is_empty() => Some(Document::scalar(Node::String(name))),
        _ => None,
    }
}

/// `12` for `12.0`, or the value that a string spells in JSON.
pub(super) fn retyped<'a>(json: Json<'a>, at: usize, shape: &Shape) -> Option<Document<'a>> {
    let fixed = match json.nodes[at] {
        Node::Float(value) if value.fract() == 0.0 && Number::Float(value).is_portable() => {
            Document::scalar(Node::of(Number::Integer(value as i128)))
        }
        _ => Document::parse(json.str(at)).ok()?,
    };
    (fixed.json().kind(0) & shape.kinds() & !(kind::STRING | kind::NULL) != 0).then_some(fixed)
}
