use super::Shape;
use crate::format::Format;
use crate::json::{Number, kind};

/// A constraint. As in JSON Schema, each applies to some JSON types and passes the others.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum Rule<'a> {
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
    Pattern(Pattern<'a>),
    Format(Format),
    Unique,
    /// `inner(...)`: rules for each item.
    Items(&'a [Rule<'a>]),
    /// `propertyNames`.
    Keys(&'a Shape<'a>),
    Contains {
        shape: &'a Shape<'a>,
        min: u64,
        max: u64,
    },
    Not(&'a Shape<'a>),
}

#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    pub source: &'a str,
    /// From `tool_core_shared::compile`.
    pub table: &'a [u8],
}

impl Pattern<'_> {
    #[inline]
    pub(crate) const fn is_match(&self, text: &str) -> bool {
        tool_core_shared::is_match(self.table, text.as_bytes())
    }
}

impl Rule<'_> {
    /// `length(...)`, which schemars applies to strings and arrays.
    pub const fn length(min: u64, max: u64) -> Self {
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
        }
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
