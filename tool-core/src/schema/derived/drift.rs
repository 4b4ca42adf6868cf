//! Notices a schema that says other than the derived shape, as a `JsonSchema` written by hand
//! beside `ToolType` can. No derive can see that.

use serde_json::Value;

use crate::format::Format;
use crate::json::{Number, kind};
use crate::schema::Map;
use crate::schema::keywords::types;
use crate::shape::{Rule, Shape};

/// The constraints that the wrappers of a shape put on it, the innermost first.
#[derive(Clone, Copy, Default)]
pub(super) struct Constraints<'c> {
    pub(super) rules: &'c [Rule<'c>],
    pub(super) outer: Option<&'c Constraints<'c>>,
    /// Whether those of `outer` are on the array that this value is an item of.
    pub(super) is_item: bool,
}

impl<'c> Constraints<'c> {
    fn any(&self, wanted: &dyn Fn(&Rule) -> bool) -> bool {
        let on_items = |rule: &Rule| matches!(rule, Rule::Items(rules) if rules.iter().any(wanted));
        self.rules.iter().any(wanted)
            || self
                .outer
                .is_some_and(|outer| outer.any(if self.is_item { &on_items } else { wanted }))
    }
}

/// Whether no value of this shape can break the schema's own keywords. What is under them is
/// asked about as it is filled.
pub(super) fn agrees(shape: &Shape, constraints: &Constraints, schema: &Map) -> bool {
    schema.iter().all(|(keyword, value)| match keyword.as_str() {
        "description" | "properties" | "required" | "items" | "default" | "title" => true,
        "type" => has_types(shape, schema),
        keyword => enforces(shape, constraints, keyword, value),
    })
}

fn has_types(shape: &Shape, schema: &Map) -> bool {
    let mut stated = 0;
    for name in types(schema) {
        stated |= match name {
            "null" => 0,
            "boolean" => kind::BOOL,
            "integer" if !matches!(shape, Shape::Integer { .. } | Shape::Union(..)) => {
                return false;
            }
            "integer" | "number" => kind::NUMBER,
            "string" => kind::STRING,
            "array" => kind::ARRAY,
            _ => kind::OBJECT,
        };
    }
    stated == shape.kinds() & !kind::NULL
}

fn enforces(shape: &Shape, constraints: &Constraints, keyword: &str, value: &Value) -> bool {
    let has_variants = matches!(shape, Shape::Enum(_) | Shape::Union(..) | Shape::All(_));
    match keyword {
        "minimum" | "maximum" | "minLength" | "maxLength" | "minItems" | "maxItems" => {
            let Some(bound) = value.as_number().and_then(Number::of) else { return false };
            let keeps = |rule: &Rule| keeps_bound(rule, keyword, bound);
            own_rule(shape).is_some_and(|rule| keeps(&rule)) || constraints.any(&keeps)
        }
        "pattern" => constraints
            .any(&|rule| matches!(rule, Rule::Pattern(pattern) if value == pattern.source)),
        "format" => value.as_str().and_then(Format::named).is_none_or(|named| {
            let is_named =
                |format| format == named || format == Format::Url && named == Format::Uri;
            constraints.any(&|rule| matches!(rule, Rule::Format(format) if is_named(*format)))
        }),
        "uniqueItems" => constraints.any(&|rule| matches!(rule, Rule::Unique)),
        "not" => constraints.any(&|rule| matches!(rule, Rule::Not(_))),
        "enum" | "const" => matches!(shape, Shape::Enum(_)),
        "oneOf" | "anyOf" | "allOf" => has_variants,
        "prefixItems" => matches!(shape, Shape::Tuple(..)),
        "patternProperties" => shape.takes_any_key(),
        "additionalProperties" | "unevaluatedProperties" => {
            *value == false || shape.takes_any_key()
        }
        "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" | "minProperties"
        | "maxProperties" | "propertyNames" | "contains" | "if" | "dependentRequired"
        | "dependentSchemas" | "$ref" => false,
        _ => true,
    }
}

/// What the shape implies with no attribute, such as `minimum: 0` for a `u8`.
fn own_rule(shape: &Shape) -> Option<Rule<'static>> {
    match *shape {
        Shape::Integer { min, max, .. } => {
            Some(Rule::Range(Some(Number::Integer(min.into())), Some(Number::Integer(max.into()))))
        }
        Shape::Tuple(items, None) => Some(Rule::length(items.len() as u64, items.len() as u64)),
        _ => None,
    }
}

fn keeps_bound(rule: &Rule, keyword: &str, bound: Number) -> bool {
    let is_lower = keyword.starts_with("min");
    let own = match *rule {
        Rule::Range(min, max) => {
            if is_lower {
                min
            } else {
                max
            }
        }
        Rule::Length { min, max, .. } => {
            Some(Number::Integer(if is_lower { min } else { max }.into()))
        }
        _ => None,
    };
    own.is_some_and(
        |own| if is_lower { own.compare(bound).is_ge() } else { own.compare(bound).is_le() },
    )
}
