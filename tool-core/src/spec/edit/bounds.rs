//! Lower and upper bounds.

use serde_json::Value;

use super::shape::fits;
use crate::json::Number;
use crate::shape::{Rule, Shape};

#[derive(Clone, Copy, Debug)]
pub(super) enum Side {
    Lower,
    Upper,
}

impl Side {
    pub(super) fn range(self, bound: Number) -> Rule<'static> {
        match self {
            Side::Lower => Rule::Range(Some(bound), None),
            Side::Upper => Rule::Range(None, Some(bound)),
        }
    }

    /// This side's keyword, of a pair such as `["minimum", "maximum"]`.
    pub(super) fn keyword(self, pair: [&'static str; 2]) -> &'static str {
        pair[self as usize]
    }

    /// Whether `new` allows less than `old`.
    pub(super) fn is_tighter(self, new: Number, old: Number) -> bool {
        match self {
            Side::Lower => new.compare(old).is_gt(),
            Side::Upper => new.compare(old).is_lt(),
        }
    }

    fn tighter(self, old: Option<Number>, new: Option<Number>) -> Option<Number> {
        match (old, new) {
            (Some(old), Some(new)) if !self.is_tighter(new, old) => Some(old),
            _ => new.or(old),
        }
    }
}

/// One rule for two of a kind, so that a message gives the range that holds and not the old one.
pub(super) fn merge<'a>(old: Rule<'a>, new: Rule<'a>) -> Option<Rule<'a>> {
    match (old, new) {
        (Rule::Range(old_min, old_max), Rule::Range(min, max)) => {
            Some(Rule::Range(Side::Lower.tighter(old_min, min), Side::Upper.tighter(old_max, max)))
        }
        (
            Rule::Length { kinds: old_kinds, min: old_min, max: old_max },
            Rule::Length { kinds, min, max },
        ) if old_kinds == kinds => {
            Some(Rule::Length { kinds, min: min.max(old_min), max: max.min(old_max) })
        }
        _ => None,
    }
}

/// If a bounded shape takes any number, it takes one next to one of its bounds.
pub(super) fn takes_some_number<'a>(shape: &'a Shape<'a>) -> bool {
    let mut bounds = Vec::new();
    let mut steps = vec![1.0];
    shape.any(|part| {
        match part {
            Shape::Integer { min, max, .. } => bounds.extend([*min as f64, *max as f64]),
            Shape::Refined { rules, .. } => {
                for rule in *rules {
                    match *rule {
                        Rule::Range(min, max) => {
                            bounds.extend(min.into_iter().chain(max).map(Number::as_f64))
                        }
                        Rule::Above(bound) | Rule::Below(bound) => bounds.push(bound.as_f64()),
                        Rule::MultipleOf(step) => steps.push(step.as_f64()),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        false
    });
    let neighbours = |bound: f64| {
        let multiples = steps.iter().flat_map(move |step| {
            [-1.0, 0.0, 1.0].map(|offset| ((bound / step).round() + offset) * step)
        });
        [bound, bound.next_up(), bound.next_down()].into_iter().chain(multiples)
    };
    bounds.into_iter().flat_map(neighbours).any(|candidate| fits(shape, &to_value(candidate)))
}

/// A Rust integer is not read from `1.0`.
fn to_value(number: f64) -> Value {
    if number as i64 as f64 == number { (number as i64).into() } else { number.into() }
}
