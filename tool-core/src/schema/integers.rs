//! Integers at or past 2^53, which the API cannot read under any keyword.

use serde_json::Value;
use tool_core_shared::limits::EXACT_INTEGERS;

use super::Map;
use super::keywords::{describe, get, holds, under_mut};

/// The first integer at or past 2^53 anywhere in the value.
pub(crate) fn find_large_integer(value: &Value) -> Option<i128> {
    // Most of a schema is strings, which are not worth a call each.
    let within = |child: &Value| if child.is_string() { None } else { find_large_integer(child) };
    match value {
        Value::Number(number) => {
            number.as_i128().filter(|integer| integer.unsigned_abs() >= EXACT_INTEGERS.into())
        }
        Value::Array(items) => items.iter().find_map(within),
        Value::Object(members) => members.values().find_map(within),
        _ => None,
    }
}

/// Leaves out each keyword that holds a large integer. The schema then takes all that it took,
/// and maybe more, so calls must be checked against the original.
pub(super) fn leave_out_large_integers(schema: &mut Value) {
    if find_large_integer(schema).is_some() {
        widen(schema);
    }
}

/// Returns whether the schema may now take values that it did not.
fn widen(schema: &mut Value) -> bool {
    let Value::Object(schema) = schema else { return false };
    let mut widened = false;
    let keywords: Vec<String> = schema.keys().cloned().collect();
    for keyword in &keywords {
        let Some(value) = schema.get_mut(keyword) else { continue };
        if holds(keyword).is_some() {
            if under_mut(keyword, value).fold(false, |any, child| widen(child) | any) {
                stop_relying_on(schema, keyword);
                widened = true;
            }
        } else if find_large_integer(value).is_some() {
            leave_out(schema, keyword);
            widened |= !matches!(keyword.as_str(), "default" | "examples");
        }
    }
    widened
}

fn leave_out(schema: &mut Map, keyword: &str) {
    if keyword == "examples"
        && let Some(Value::Array(examples)) = schema.get_mut(keyword)
    {
        examples.retain(|example| find_large_integer(example).is_none());
        if !examples.is_empty() {
            return;
        }
    }
    match (keyword, schema.shift_remove(keyword)) {
        ("const", Some(only)) => describe_values(schema, "Must be", &[only]),
        ("enum", Some(Value::Array(values))) => describe_values(schema, "One of", &values),
        _ => {}
    }
}

/// The model still has to know the values, and as text they do no harm.
fn describe_values(schema: &mut Map, lead: &str, values: &[Value]) {
    let is_integer = |value: &Value| value.is_i64() || value.is_u64();
    if get(schema, "type").is_none() && values.iter().all(is_integer) {
        schema.shift_insert(0, "type".into(), "integer".into());
    }
    let values: Vec<String> = values.iter().map(Value::to_string).collect();
    describe(schema, &format!("{lead} {}.", values.join(", ")));
}

/// Under some keywords a wider subschema makes the whole narrower: `not: {"const": 2^60}` would
/// become `not: {}`, which refuses everything.
fn stop_relying_on(schema: &mut Map, keyword: &str) {
    let dependents: &[&str] = match keyword {
        "not" => &["not"],
        "if" => &["if", "then", "else"],
        "contains" => &["maxContains"],
        "oneOf" => {
            let arms = schema.shift_remove("oneOf").unwrap_or_default();
            schema.entry("anyOf").or_insert(arms);
            return;
        }
        _ => return,
    };
    schema.retain(|keyword, _| !dependents.contains(&keyword.as_str()));
}
