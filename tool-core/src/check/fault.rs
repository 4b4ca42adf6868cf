//! What can be wrong with a value.

use crate::json::{Json, Node};
use crate::shape::{Field, Hole, Rule, Shape};

#[derive(Clone, Copy)]
pub(crate) struct Fault<'a> {
    /// The node of the wrong value or key.
    pub(crate) at: usize,
    pub(crate) kind: FaultKind<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum FaultKind<'a> {
    /// The wrong type, or not one of the values.
    Mismatch(&'a Shape<'a>),
    Broken(&'a Rule<'a>),
    Missing(&'a Field<'a>),
    /// A key that this shape does not read, in the object at that node.
    Unknown {
        object: u32,
        shape: &'a Shape<'a>,
    },
    /// A map key that does not spell a value of this shape.
    Key(&'a Shape<'a>),
    /// A key or an item that equals the one at this node.
    Duplicate {
        first: usize,
    },
    /// A second key for this field, in the object at that node.
    RepeatedField {
        object: u32,
        field: &'a Field<'a>,
    },
    /// A tag that names none of this enum's variants.
    Tag(&'a Shape<'a>),
    NoVariant(&'a Shape<'a>),
    SecondVariant(&'a Shape<'a>),
    /// It fits more than one arm of a `oneOf`.
    Ambiguous,
    /// In an example, where the schema does not offer `null`.
    NullForAbsent,
    /// For a field that takes no `null`, and can be left out instead.
    NullForDefault(&'a Shape<'a>),
    Hole(&'a Hole<'a>),
    TooDeep,
}

impl Fault<'_> {
    pub(crate) const NONE: Fault<'static> = Fault { at: 0, kind: FaultKind::TooDeep };
    /// Past this many, a fault is only counted, unless it may be repaired.
    pub(super) const MOST_SHOWN: usize = 256;

    /// This fault of a value that was checked alone, where that value is at the node `offset`.
    pub(crate) const fn moved_by(mut self, offset: usize) -> Self {
        self.at += offset;
        match &mut self.kind {
            FaultKind::Unknown { object, .. } | FaultKind::RepeatedField { object, .. } => {
                *object += offset as u32
            }
            FaultKind::Duplicate { first } => *first += offset,
            _ => {}
        }
        self
    }

    /// Whether this adds nothing to `earlier`.
    pub(crate) const fn repeats(&self, earlier: &Fault) -> bool {
        use FaultKind::{Broken, Duplicate, Mismatch, Missing, RepeatedField, TooDeep, Unknown};
        self.at == earlier.at
            && match (self.kind, earlier.kind) {
                (Missing(field), Missing(other)) => {
                    crate::text::same(field.name.text, other.name.text)
                }
                (Unknown { .. }, Unknown { .. })
                | (Mismatch(_), Mismatch(_))
                | (
                    Duplicate { .. } | RepeatedField { .. },
                    Duplicate { .. } | RepeatedField { .. },
                )
                | (TooDeep, TooDeep)
                | (Broken(Rule::Length { .. }), Broken(Rule::Length { .. }))
                | (Broken(Rule::Format(_)), Broken(Rule::Format(_)))
                | (Broken(Rule::Range(..)) | Mismatch(_), Broken(Rule::Range(..))) => true,
                (Broken(Rule::Pattern(pattern)), Broken(Rule::Pattern(other))) => {
                    crate::text::same(pattern.source, other.source)
                }
                _ => false,
            }
    }

    /// Whether a repair could depend on it. It errs toward yes.
    pub(super) const fn may_be_repaired(&self, json: Json) -> bool {
        match self.kind {
            FaultKind::Mismatch(_) | FaultKind::Tag(_) | FaultKind::Broken(Rule::Format(_)) => {
                match json.nodes[self.at] {
                    Node::String(text) => !text.is_empty(),
                    Node::Float(_) | Node::Null => true,
                    _ => false,
                }
            }
            FaultKind::Unknown { .. } | FaultKind::SecondVariant(_) => {
                matches!(json.nodes[self.at + 1], Node::Null)
            }
            FaultKind::NullForDefault(_) | FaultKind::RepeatedField { .. } => true,
            _ => false,
        }
    }
}
