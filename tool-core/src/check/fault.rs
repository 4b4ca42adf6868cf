//! What can be wrong with a value, and how that is put into words.

use super::describe::{expected, got, names, rule, suggest};
use crate::json::{Json, Read, Reader, kind};
use crate::shape::{Enum, Field, Hole, Names, Rule, Shape};
use crate::text::Text;

#[derive(Clone, Copy)]
pub(crate) struct Fault {
    /// The node of the wrong value or key.
    pub(crate) at: usize,
    pub(crate) flaw: Flaw,
}

#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    /// The wrong type, or not one of the values.
    Mismatch(&'static Shape),
    Broken(&'static Rule),
    Missing(&'static Field),
    /// A key that this shape does not read.
    Unknown(&'static Shape),
    /// A map key that does not spell a value of this shape.
    Key(&'static Shape),
    Duplicate,
    /// A tag that names none of this enum's variants.
    Tag(&'static Shape),
    NoVariant(&'static Shape),
    SecondVariant(&'static Shape),
    /// It fits more than one arm of a `oneOf`.
    Ambiguous,
    /// In an example, where the schema does not offer `null`.
    NullForAbsent,
    /// For a field that has a default and takes no `null`.
    NullForDefault(&'static Shape),
    /// No fault yet: a `deserialize_with` may take this JSON type.
    LeftToSerde(&'static Shape),
    /// No fault yet.
    Doubt(Doubt),
    Hole(&'static Hole),
    TooDeep,
}

/// A place where serde would hide an error from the type's own code, and lose arguments.
#[derive(Clone, Copy)]
pub(crate) enum Doubt {
    /// It would give `None` for this flattened `Option`.
    Flattened(&'static Shape, Read<()>),
    /// It would go on to the arm with this index, which the value does not fit.
    LaterArm(fn(Reader) -> Option<usize>, usize),
}

impl Flaw {
    /// Whether this adds nothing to `earlier`, on the same node.
    pub(crate) const fn repeats(&self, earlier: &Flaw) -> bool {
        match (self, earlier) {
            (Flaw::Missing(a), Flaw::Missing(b)) => crate::text::same(a.name.text, b.name.text),
            (Flaw::Unknown(_), Flaw::Unknown(_))
            | (Flaw::Mismatch(_), Flaw::Mismatch(_))
            | (Flaw::Duplicate, Flaw::Duplicate)
            | (Flaw::TooDeep, Flaw::TooDeep)
            | (Flaw::Broken(Rule::Range(..)), Flaw::Broken(Rule::Range(..)))
            | (Flaw::Mismatch(_), Flaw::Broken(Rule::Range(..))) => true,
            _ => false,
        }
    }
}

impl Fault {
    pub(crate) const NONE: Fault = Fault { at: 0, flaw: Flaw::TooDeep };

    /// Writes the way to the node, such as `items[2].name`, and says whether the node is a key.
    pub(crate) const fn path(&self, json: Json, out: &mut Text) -> bool {
        let mut at = 0;
        while at < self.at {
            let value = (json.kind(at) == kind::OBJECT) as usize;
            let (mut child, mut index) = (at + 1, 0);
            while json.after(child + value) <= self.at {
                (child, index) = (json.after(child + value), index + 1);
            }
            if value == 0 {
                out.push("[").count(index).push("]");
            } else if is_word(json.bytes(child)) {
                out.push(if at > 0 { "." } else { "" }).push(json.str(child));
            } else {
                out.push("[").quoted(json.bytes(child)).push("]");
            }
            if value == 1 && child == self.at {
                return true;
            }
            at = child + value;
        }
        false
    }

    /// Writes what is wrong, in JSON's words.
    pub(crate) const fn explain(&self, json: Json, out: &mut Text) {
        let (at, given) = (self.at, json.bytes(self.at));
        match self.flaw {
            Flaw::Mismatch(shape) if json.kind(at) == kind::STRING && only_names(shape) => {
                names(out.quoted(given).push(" is not one of "), Names::Strings, shape);
                suggest(out, given, Names::Strings, shape);
            }
            Flaw::Doubt(_) => {}
            Flaw::Mismatch(shape) | Flaw::NullForDefault(shape) | Flaw::LeftToSerde(shape) => {
                if shape.kinds() == 0 {
                    out.push("no value is allowed here");
                    return;
                }
                expected(out.push("expected "), shape, Some((json, at)));
                got(out, json, at);
                suggest(out, given, Names::Strings, shape);
            }
            Flaw::Broken(broken) => {
                rule(out.push("expected "), broken, json.kind(at));
                if let Rule::Length { .. } = broken {
                    out.push(", got ").count(super::rule::length(json, at));
                } else {
                    got(out, json, at);
                }
            }
            Flaw::Missing(field) => {
                out.push("the required key ").quoted(field.name.text.as_bytes());
                expected(out.push(" is missing; expected "), &field.shape, None);
            }
            Flaw::Unknown(shape) => {
                out.push("unknown key ").quoted(given);
                if !suggest(out, given, Names::Keys, shape) {
                    if Names::Keys.gather(shape, &mut [], 0) == 0 {
                        out.push("; leave it out");
                    } else {
                        names(out.push("; the keys here are "), Names::Keys, shape);
                    }
                }
            }
            Flaw::Key(shape) => {
                expected(out.push("expected a key that spells "), shape, None);
                got(out, json, at);
            }
            Flaw::Tag(shape) => {
                names(out.push("expected one of "), Names::Variants, shape);
                got(out, json, at);
                suggest(out, given, Names::Variants, shape);
            }
            Flaw::NoVariant(shape @ Shape::Enum(Enum { tag: Some(tag), .. })) => {
                out.push("the required key ").quoted(tag.as_bytes());
                names(out.push(" is missing; expected one of "), Names::Variants, shape);
            }
            Flaw::NoVariant(shape) | Flaw::SecondVariant(shape) => {
                names(out.push("expected exactly one of the keys "), Names::Variants, shape);
            }
            Flaw::Duplicate => {
                super::describe::value(out, json, at);
                out.push(" is given twice; give it once");
            }
            Flaw::Ambiguous => {
                out.push(
                    "the value fits more than one of the alternatives; it must fit exactly one",
                );
            }
            Flaw::NullForAbsent => {
                out.push("the schema does not offer null here; leave the key out");
            }
            Flaw::Hole(hole) => {
                out.all(&["this cannot be checked at compile time: ", hole.cause, Hole::WAY_OUT]);
            }
            Flaw::TooDeep => {
                out.push("the value is nested too deeply to check; use fewer levels");
            }
        }
    }
}

/// Whether the only values of `shape` are the strings that it lists.
const fn only_names(shape: &Shape) -> bool {
    matches!(shape.present(), Shape::Enum(_) | Shape::Values(_))
        && shape.kinds() & !kind::NULL == kind::STRING
}

/// Whether a key can stand bare in a path.
const fn is_word(mut key: &[u8]) -> bool {
    let short = matches!(key.len(), 1..=64);
    while let (true, [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'-', rest @ ..]) =
        (short, key)
    {
        key = rest;
    }
    short && key.is_empty()
}
