//! Entries that the user wrote as JSON. They are checked, and then sent as they are.
//!
//! Keys that no rule is about pass, so that a new one needs no release.

use serde_json::{Map, Value, json};

use super::derived::check_examples;
use super::{Body, DefinitionError, builtin};
use crate::json::{Document, Number};
use crate::schema::{self, Outcome};
use crate::text::Text;

type Object = Map<String, Value>;

impl Body {
    pub(super) fn of_json(json: Value) -> Result<Body, DefinitionError> {
        let within_limits = Document::of(&json).is_ok();
        let (Value::Object(json), true) = (json, within_limits) else {
            let cause = "an entry must be an object of at most 32 MiB and 128 levels";
            return Err(DefinitionError::new(cause));
        };
        let name = builtin::name_of(&json)
            .ok_or_else(|| DefinitionError::new("an entry needs a `name`, or a toolset's `type`"))?
            .to_owned();
        check(&json).map_err(|cause| DefinitionError::of_tool(&name, cause))?;
        Body::new(json, &name)
    }
}

fn check(json: &Object) -> Outcome {
    for (key, value) in json {
        if let Some(form) = wrong_form(key, value) {
            return Err(format!("`{key}` must be {form}"));
        }
    }
    let Some(schema) = json.get("input_schema") else {
        return match json.get("type").and_then(Value::as_str) {
            None | Some("custom") => {
                Err("it needs an `input_schema`, or the `type` of a built-in tool".into())
            }
            Some(_) => Ok(()),
        };
    };
    schema::admit_as_it_is(schema)?;
    if has_vast_bound(schema) {
        return Err("the API fails on an integer bound at or past 2^53; remove it, or use a \
                    `DynamicTool`, which enforces it without sending it"
            .into());
    }
    if json.get("strict").is_some_and(|it| *it == true) {
        if schema::is_recursive(schema) {
            return Err("strict mode cannot express a recursive schema; remove `strict`".into());
        }
        is_strict(schema).map_err(|cause| {
            format!("{cause}; `DynamicTool::strict` rewrites a schema for strict mode")
        })?;
    }
    let examples = json.get("input_examples").and_then(Value::as_array);
    examples.map_or(Ok(()), |examples| check_examples(examples, schema))
}

fn has_vast_bound(schema: &Value) -> bool {
    const BOUNDS: [&str; 4] = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];
    let is_vast = |bound: &Value| {
        bound
            .as_number()
            .and_then(|it| it.as_i128())
            .is_some_and(|it| !Number::Integer(it).is_portable())
    };
    match schema {
        Value::Array(parts) => parts.iter().any(has_vast_bound),
        Value::Object(members) => members.iter().any(|(key, value)| {
            BOUNDS.contains(&&**key) && is_vast(value) || has_vast_bound(value)
        }),
        _ => false,
    }
}

pub(super) fn is_example(value: &Value) -> bool {
    value.as_object().is_some_and(|it| !it.is_empty())
}

/// What the key's value must be, if it is not.
fn wrong_form(key: &str, value: &Value) -> Option<&'static str> {
    let each = |fits: fn(&Value) -> bool| value.as_array().is_some_and(|it| it.iter().all(fits));
    let is_config = |it: &Value| it.is_object() || it.is_null();
    let (fits, form) = match key {
        "type" | "cache_control" | "eager_input_streaming" | "configs" if value.is_null() => {
            return None;
        }
        "name" | "type" | "description" => (value.is_string(), "a string"),
        "strict" | "defer_loading" | "eager_input_streaming" => {
            (value.is_boolean(), "true or false")
        }
        "allowed_callers" => (each(Value::is_string), "an array of strings"),
        "input_examples" => (each(is_example), "an array of objects that each have a key"),
        "cache_control" => (
            value["type"].is_string() && value.get("ttl").is_none_or(Value::is_string),
            r#"an object such as {"type": "ephemeral", "ttl": "1h"}"#,
        ),
        "configs" => (
            value.as_object().is_some_and(|it| it.values().all(is_config)),
            r#"an object such as {"zoom": {"enabled": false}}"#,
        ),
        _ => return None,
    };
    (!fits).then_some(form)
}

/// Sees that a valid schema already keeps to what strict mode takes.
fn is_strict(schema: &Value) -> Outcome {
    const TYPING: [&str; 6] = ["type", "enum", "const", "anyOf", "allOf", "$ref"];
    let has = |keyword: &str| schema.get(keyword).is_some();
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        match (keyword.as_str(), value) {
            ("properties" | "$defs" | "definitions", Value::Object(named)) => {
                named.values().try_for_each(is_strict)?;
            }
            ("anyOf" | "allOf", Value::Array(parts)) => parts.iter().try_for_each(is_strict)?,
            ("items", item) => is_strict(item)?,
            ("type" | "$ref" | "$schema", _) => {}
            _ => {
                // A keyword is supported if the rewriting for strict mode leaves it in place.
                let mut alone = json!({"type": "string", keyword: value});
                if schema::make_strict(&mut alone, false).is_err() || alone[keyword] != *value {
                    let mut cause = Text::of(&["strict mode does not take this schema's "]);
                    return Err(cause.quoted(keyword.as_bytes()).as_str().into());
                }
            }
        }
    }
    let types = schema["type"].as_array();
    let is_object =
        schema["type"] == "object" || types.is_some_and(|it| it.contains(&"object".into()));
    Err(if !TYPING.into_iter().any(has) {
        "strict mode needs a type for every value"
    } else if is_object && schema["additionalProperties"] != false {
        "strict mode needs `\"additionalProperties\": false` on every object"
    } else if has("anyOf") && (has("type") || has("properties")) {
        "strict mode does not take `anyOf` beside `type` or `properties`"
    } else if has("enum") && types.is_some() {
        "strict mode does not take `enum` beside a list of types"
    } else {
        return Ok(());
    }
    .into())
}
