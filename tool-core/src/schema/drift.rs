//! Notices a `JsonSchema` written by hand beside a derived `ToolType`, which no derive can see.

use serde_json::Value;

use super::keywords::{get, list, nullable_arm, properties, required, types};
use crate::format::Format;
use crate::json::{Number, kind};
use crate::shape::{Names, Object, Rest, Rule, Shape};

/// Whether `shape` says all that `schema` does about a value and its items. The fields of an
/// object are asked about one by one.
pub(super) fn agrees(shape: &Shape, schema: &Value) -> bool {
    agrees_under(shape, Vec::new(), schema)
}

fn agrees_under(mut shape: &Shape, mut rules: Vec<&'static Rule>, schema: &Value) -> bool {
    let Value::Object(schema) = schema else { return true };
    if let Some(arm) = nullable_arm(schema).filter(|_| shape.is_optional()) {
        return agrees_under(shape, rules, arm);
    }
    loop {
        shape = match shape {
            Shape::Limited(inner, own) => {
                rules.extend(*own);
                inner
            }
            Shape::Optional(inner) | Shape::Lenient(inner) | Shape::Deferred(inner) => inner,
            Shape::Named(link) => &link.get().shape,
            Shape::Hole(_) | Shape::Union(..) | Shape::All(_) => return true,
            _ => break,
        };
    }
    let stated = types(schema).fold(0, |kinds, name| kinds | kind_named(name)) & !kind::NULL;
    let is_union = ["anyOf", "oneOf"].iter().any(|keyword| get(schema, keyword).is_some());
    let same_structure = match shape {
        Shape::Array(item) => get(schema, "items").is_none_or(|items| {
            let each =
                rules.iter().flat_map(|it| if let Rule::Items(each) = it { *each } else { &[] });
            agrees_under(item, each.collect(), items)
        }),
        // A flattened part, or a tagged variant's content, is never asked about alone.
        Shape::Object(object @ Object { rest: Rest::Unknown | Rest::Refused, .. }) => {
            let field =
                |key: &str| object.find(key.as_bytes(), 0, false).map(|at| &object.fields[at]);
            properties(schema).all(|(key, _)| field(key).is_some())
                && required(schema).filter_map(field).all(|it| it.required || is_hole(&it.shape))
        }
        _ => true,
    };
    same_structure
        && (stated == 0 || stated == shape.kinds() & !kind::NULL)
        && (!is_union || matches!(shape, Shape::Enum(_)))
        && schema.iter().all(|(keyword, value)| match keyword.as_str() {
            "enum" => {
                let listed = list(schema, "enum").iter().filter(|it| !it.is_null());
                listed.map(Value::as_str).eq(Names::Strings.of(shape).into_iter().map(Some))
            }
            _ => enforces(shape, &rules, keyword, value),
        })
}

fn is_hole(shape: &Shape) -> bool {
    matches!(shape.core(), Shape::Hole(_))
}

fn kind_named(name: &str) -> u8 {
    match name {
        "null" => kind::NULL,
        "boolean" => kind::BOOL,
        "integer" | "number" => kind::NUMBER,
        "string" => kind::STRING,
        "array" => kind::ARRAY,
        _ => kind::OBJECT,
    }
}

/// Whether no value of this shape, under these rules, can break the keyword.
fn enforces(shape: &Shape, rules: &[&Rule], keyword: &str, value: &Value) -> bool {
    let own = match *shape {
        Shape::Integer { min, max } => {
            Some(Rule::Range(Some(Number::Integer(min.into())), Some(Number::Integer(max.into()))))
        }
        Shape::Tuple(items, None) => Some(Rule::length(items.len() as u64, items.len() as u64)),
        _ => None,
    };
    let bound = value.as_number().and_then(Number::of);
    let mut rules = rules.iter().copied().chain(&own);
    match keyword {
        "minimum" | "maximum" | "minLength" | "maxLength" | "minItems" | "maxItems" => {
            rules.any(|rule| {
                let count = |count: u64| Some(Number::Integer(count.into()));
                let (min, max) = match *rule {
                    Rule::Range(min, max) => (min, max),
                    Rule::Length { min, max, .. } => (count(min), count(max)),
                    _ => return false,
                };
                let (low, high) =
                    if keyword.starts_with("min") { (bound, min) } else { (max, bound) };
                low.zip(high).is_some_and(|(low, high)| low.compare(high).is_le())
            })
        }
        "pattern" => rules.any(|it| matches!(it, Rule::Pattern(it) if value == it.source)),
        "format" => value
            .as_str()
            .and_then(Format::named)
            .is_none_or(|format| rules.any(|it| matches!(it, Rule::Format(it) if *it == format))),
        "uniqueItems" => rules.any(|it| matches!(it, Rule::Unique)),
        "not" => rules.any(|it| matches!(it, Rule::Not(_))),
        "const" => value.as_str().is_some_and(|only| Names::Strings.of(shape) == [only]),
        "type" => value != "integer" || matches!(shape, Shape::Integer { .. }),
        "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" | "minProperties"
        | "maxProperties" | "propertyNames" | "contains" | "if" | "dependentRequired"
        | "dependentSchemas" => false,
        _ => true,
    }
}
