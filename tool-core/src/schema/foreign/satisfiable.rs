//! Refuses a schema that is valid and plainly wrong. The model would try call after call on it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde_json::Value;

use super::dialects::is_negated_any;
use crate::json::Number;
use crate::schema::Map;
use crate::schema::error::SchemaError;
use crate::schema::keywords::{Step, get, list, member, required, text};
use crate::schema::references::pointer::Path;
use crate::schema::references::resolve;

/// Each lower bound, with an upper one.
const BOUNDS: [(&str, &str); 7] = [
    ("minimum", "maximum"),
    ("minimum", "exclusiveMaximum"),
    ("exclusiveMinimum", "maximum"),
    ("exclusiveMinimum", "exclusiveMaximum"),
    ("minLength", "maxLength"),
    ("minItems", "maxItems"),
    ("minProperties", "maxProperties"),
];

/// Checks that one schema's bounds leave room between them.
pub(super) fn check_bounds(schema: &Map, path: &Path) -> Result<(), SchemaError> {
    if schema.values().filter(|value| value.is_number()).count() < 2 {
        return Ok(());
    }
    let number = |keyword| get(schema, keyword)?.as_number().and_then(Number::of);
    for (lower, upper) in BOUNDS {
        let Some(least) = number(lower) else { continue };
        let Some(most) = number(upper) else { continue };
        let is_exclusive = lower.starts_with("exclusive") || upper.starts_with("exclusive");
        let order = least.compare(most);
        if order == Ordering::Greater || order == Ordering::Equal && is_exclusive {
            let cause = format!(
                "no value fits both a `{lower}` of {} and a `{upper}` of {}",
                schema[lower], schema[upper]
            );
            return Err(SchemaError::at(path.pointer(), cause));
        }
    }
    Ok(())
}

/// Checks that no call needs a value which its schema rules out, as a required `enum: []` does.
/// An optional one is fine: a server lists the user's projects so, and there may be none.
pub(super) fn check_some_call_fits(root: &Value) -> Result<(), SchemaError> {
    let mut search = Search { root, targets: BTreeMap::new() };
    match search.impossible(root, &Path::ROOT, Some("object")) {
        Some(pointer) => {
            Err(SchemaError::at(pointer, "every call needs a value here, and no value fits"))
        }
        None => Ok(()),
    }
}

struct Search<'a> {
    root: &'a Value,
    /// The answer for each reference, by the type that its value is known to have.
    targets: BTreeMap<(&'a str, Option<&'a str>), Option<String>>,
}

impl<'a> Search<'a> {
    /// The pointer of the part that keeps any value from fitting, if one plainly does. `kind` is
    /// the type that the value is known to have.
    fn impossible(
        &mut self,
        value: &'a Value,
        path: &Path,
        kind: Option<&'a str>,
    ) -> Option<String> {
        let Value::Object(schema) = value else {
            return (*value == false).then(|| path.pointer());
        };
        let kind = text(schema, "type").or(kind);
        if is_negated_any(value) {
            return Some(path.pointer());
        }
        schema.iter().find_map(|(keyword, value)| match (keyword.as_str(), value) {
            ("enum", Value::Array(values)) if values.is_empty() => Some(path.pointer_of(keyword)),
            ("required", _) if kind == Some("object") => self.impossible_property(schema, path),
            ("items", item) if kind == Some("array") && needs_an_item(schema) => {
                self.impossible(item, &path.below(keyword, Step::Only), None)
            }
            ("$ref", Value::String(reference)) => self.impossible_target(reference, kind),
            ("allOf" | "anyOf" | "oneOf", Value::Array(arms)) => {
                let mut answers = arms.iter().enumerate().map(|(index, arm)| {
                    self.impossible(arm, &path.below(keyword, Step::Index(index)), kind)
                });
                if keyword == "allOf" {
                    answers.find_map(|answer| answer)
                } else {
                    answers.all(|answer| answer.is_some()).then(|| path.pointer_of(keyword))
                }
            }
            _ => None,
        })
    }

    fn impossible_property(&mut self, schema: &'a Map, path: &Path) -> Option<String> {
        let properties = get(schema, "properties").and_then(Value::as_object);
        let is_closed = get(schema, "additionalProperties") == Some(&Value::Bool(false))
            && get(schema, "patternProperties").is_none();
        required(schema).enumerate().find_map(|(index, key)| {
            match properties.and_then(|properties| member(properties, key)) {
                Some(property) => {
                    self.impossible(property, &path.below("properties", Step::Key(key)), None)
                }
                None => is_closed.then(|| path.below("required", Step::Index(index)).pointer()),
            }
        })
    }

    fn impossible_target(&mut self, reference: &'a str, kind: Option<&'a str>) -> Option<String> {
        if let Some(answer) = self.targets.get(&(reference, kind)) {
            return answer.clone();
        }
        // A type that holds itself is taken to be possible.
        self.targets.insert((reference, kind), None);
        let target = resolve(self.root, reference).ok()?;
        let answer = self.impossible(target, &Path::Start(&reference[1..]), kind);
        self.targets.insert((reference, kind), answer.clone());
        answer
    }
}

/// Whether an array needs an item that `items` describes.
fn needs_an_item(schema: &Map) -> bool {
    let least = get(schema, "minItems").and_then(Value::as_u64).unwrap_or(0);
    least > list(schema, "prefixItems").len() as u64
}
