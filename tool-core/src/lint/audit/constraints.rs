//! Constraints that nothing can meet, or that schemars would leave out of the schema.

use crate::json::{Number, kind};
use crate::shape::{Rule, Shape};
use crate::text::Text;

pub const fn check_constraint(shape: &Shape, rule: &Rule) -> Result<(), Text> {
    if rule.is_empty() {
        return Err(Text::of(&["`min` is above `max`, so no value fits; swap them"]));
    }
    if shape.is_endless() {
        return Ok(());
    }
    match (shape.present(), rule) {
        (Shape::Hole(_), _) => Ok(()),
        (&Shape::Integer { min, max, .. }, &Rule::Range(low, high)) => {
            check_overlap(min as i128, max as i128, low, high)
        }
        (Shape::Array(item), Rule::Items(rules)) => {
            let mut rules = *rules;
            while let [rule, rest @ ..] = rules {
                const_try!(check_constraint(item, rule));
                rules = rest;
            }
            Ok(())
        }
        // schemars finds no `type` here to go by.
        (Shape::Any | Shape::Union(..) | Shape::Enum(_), _)
        | (Shape::Tuple(..), Rule::Items(_)) => Err(ignored(rule, 0)),
        (known, _) if known.kinds() & rule.kinds() == 0 => Err(ignored(rule, known.kinds())),
        _ => Ok(()),
    }
}

const fn check_overlap(
    type_min: i128,
    type_max: i128,
    min: Option<Number>,
    max: Option<Number>,
) -> Result<(), Text> {
    let is_above = Rule::Range(min, Some(Number::Integer(type_max))).is_empty();
    let is_below = Rule::Range(Some(Number::Integer(type_min)), max).is_empty();
    if !is_above && !is_below {
        return Ok(());
    }
    let mut message = Text::of(&["this type holds "]);
    message.integer(type_min).push(" to ").integer(type_max);
    message.push(", so no value fits; change the range or the type");
    Err(message)
}

/// Why `rule` says nothing of a value whose JSON types are `kinds`.
const fn ignored(rule: &Rule, kinds: u8) -> Text {
    let scope = match rule {
        Rule::Length { .. } if kinds == kind::OBJECT => {
            return Text::of(&[
                "`length` does not apply to a map; ",
                r#"write `#[schemars(extend("minProperties" = 1, "maxProperties" = 9))]` instead"#,
            ]);
        }
        Rule::Length { .. } => "`length` applies to strings and arrays",
        Rule::Range(..) => "`range` applies to numbers",
        Rule::Items(_) => "`inner` applies to arrays",
        _ => "a pattern or format applies to strings",
    };
    let way_out = match (kinds, rule) {
        (kind::ARRAY, _) => "to constrain the items, put it in `inner(...)`",
        (kind::NUMBER, Rule::Length { .. }) => "write `range(...)`",
        (kind::STRING, Rule::Range(..)) => "write `length(...)`",
        // In garde, `inner` also reaches into an `Option`, as a bare constraint does.
        (kind::STRING | kind::NUMBER, Rule::Items(_)) => {
            "write the constraint without `inner(...)`"
        }
        _ => "remove it, or move it to a field of that type",
    };
    Text::of(&[scope, ", so it would be ignored here; ", way_out])
}
