//! The `jsonschema` crate, set up as a judge.

use jsonschema::Validator;
use serde_json::Value;

/// Checks formats, and knows schemars' own through the parsers of the types that have them,
/// which also take single digits.
pub fn validator(schema: &Value) -> Validator {
    jsonschema::draft202012::options()
        .should_validate_formats(true)
        .with_format("ip", |text: &str| text.parse::<std::net::IpAddr>().is_ok())
        .with_format("partial-time", |text: &str| {
            text.len() == 8 && text.parse::<chrono::NaiveTime>().is_ok()
        })
        .with_format("partial-date-time", |text: &str| {
            text.len() == 19 && text.parse::<chrono::NaiveDateTime>().is_ok()
        })
        .build(schema)
        .unwrap_or_else(|error| panic!("{error}: {schema}"))
}

/// The schema, made to refuse every key that it does not describe.
pub fn closed(schema: &Value) -> Value {
    let mut schema = schema.clone();
    close(&mut schema, true);
    schema
}

/// `is_whole` is false for a schema that may share its object with others.
fn close(schema: &mut Value, is_whole: bool) {
    let Value::Object(schema) = schema else { return };
    for (keyword, value) in schema.iter_mut() {
        match (keyword.as_str(), value) {
            ("properties" | "patternProperties" | "$defs", Value::Object(named)) => {
                named.values_mut().for_each(|child| close(child, keyword != "$defs"));
            }
            ("prefixItems" | "anyOf" | "oneOf" | "allOf", Value::Array(list)) => {
                list.iter_mut().for_each(|child| close(child, keyword == "prefixItems"));
            }
            ("items" | "additionalProperties" | "unevaluatedProperties", child) => {
                close(child, true);
            }
            _ => {}
        }
    }
    let keywords = ["type", "anyOf", "oneOf", "allOf", "$ref"];
    let is_typed = keywords.iter().any(|keyword| schema.contains_key(*keyword));
    if is_whole && is_typed {
        schema.entry("unevaluatedProperties").or_insert(false.into());
    }
}
