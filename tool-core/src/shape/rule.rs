use super::Shape;
use crate::format::Format;
use crate::json::{Number, Read, Reader, kind};

/// A constraint. As in JSON Schema, each applies to some JSON types and passes the others.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum Rule {
    Range(Option<Number>, Option<Number>),
    Above(Number),
    Below(Number),
    MultipleOf(Number),
    /// The characters, items or members of the values whose type is in `kinds`.
    Length {
        kinds: u8,
        min: u64,
        max: u64,
    },
    Pattern(Pattern),
    Format(Format),
    Unique,
    /// `inner(...)`: rules for each item.
    Items(&'static [Rule]),
    /// `propertyNames`.
    Keys(&'static Shape),
    Contains {
        shape: &'static Shape,
        min: u64,
        max: u64,
    },
    Not(&'static Shape),
    /// No constraint. As the last of a list, it says that serde does not look at the others.
    UnknownToSerde,
    /// No constraint. On a flattened `Option`, it reads what is inside, whose errors serde drops.
    Reread(Read<()>),
    /// No constraint. On an untagged enum, it says which arm serde reads a value as.
    Arm(fn(Reader) -> Option<usize>),
    /// No constraint. It is the doc of a flattened field, which schemars drops.
    Doc(&'static str),
}

#[derive(Clone, Copy)]
pub struct Pattern {
    pub source: &'static str,
    /// From `tool_core_shared::compile`.
    pub table: &'static [u8],
}

impl Rule {
    /// `length(...)`, which schemars applies to strings and arrays.
    pub const fn length(min: u64, max: u64) -> Rule {
        Rule::Length { kinds: kind::STRING | kind::ARRAY, min, max }
    }

    /// The JSON types that the rule says something about.
    pub(crate) const fn kinds(&self) -> u8 {
        match self {
            Rule::Range(..) | Rule::Above(_) | Rule::Below(_) | Rule::MultipleOf(_) => kind::NUMBER,
            Rule::Length { kinds, .. } => *kinds,
            Rule::Pattern(_) | Rule::Format(_) => kind::STRING,
            Rule::Unique | Rule::Items(_) | Rule::Contains { .. } => kind::ARRAY,
            Rule::Keys(_) => kind::OBJECT,
            Rule::Not(_) => kind::ANY,
            Rule::UnknownToSerde | Rule::Reread(_) | Rule::Arm(_) | Rule::Doc(_) => 0,
        }
    }

    pub(crate) const fn is_mark(&self) -> bool {
        matches!(self, Rule::UnknownToSerde | Rule::Reread(_) | Rule::Arm(_) | Rule::Doc(_))
    }

    /// Whether its minimum is above its maximum.
    pub(crate) const fn is_empty(&self) -> bool {
        match self {
            Rule::Range(Some(min), Some(max)) => min.compare(*max).is_gt(),
            Rule::Length { min, max, .. } => *min > *max,
            _ => false,
        }
    }
}
