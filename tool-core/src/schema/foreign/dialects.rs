//! What older drafts, OpenAPI and common generators write, and how 2020-12 says it.
//!
//! Each function looks at one schema's own keywords. Only what has one meaning is converted.

use std::collections::HashSet;
use std::mem;

use serde_json::{Value, json};

use crate::schema::error::SchemaError;
use crate::schema::keywords::{
    Holds, get, get_mut, is_annotation, is_definitions, is_in_place, is_plain_union, list,
    properties, required, unwrap_lone_arm,
};
use crate::schema::validate::Form;
use crate::schema::{Map, nulls};

/// OpenAPI 3.0's keyword, and the extension that Swagger 2 has for it.
const NULLABLE: [&str; 2] = ["nullable", "x-nullable"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Draft {
    /// Draft-07 or earlier, by its `$schema`.
    Old,
    Current,
}

impl Draft {
    pub(super) fn of(root: &Value) -> Result<Draft, SchemaError> {
        let Some(uri) = root["$schema"].as_str() else { return Ok(Draft::Current) };
        match uri.split('/').nth(2) {
            Some("json-schema.org") if uri.contains("/draft-0") => Ok(Draft::Old),
            Some("json-schema.org" | "spec.openapis.org") => Ok(Draft::Current),
            // Any other may give the keywords meanings of its own.
            _ => Err(SchemaError::at(
                "/$schema",
                "the schema's `$schema` names an unknown dialect; remove it",
            )),
        }
    }
}

/// Drops definitions, which count only where they are used, and what the schema's draft gives no
/// effect: `additionalItems` with no list of `items`, and until draft-07 a constraint beside `$ref`.
pub(super) fn drop_ignored_keywords(schema: &mut Map, draft: Draft) {
    let is_only_a_reference =
        draft == Draft::Old && get(schema, "$ref").is_some_and(Value::is_string);
    let lists_items = get(schema, "items").is_some_and(Value::is_array);
    let is_ignored = |keyword: &str| match keyword {
        _ if is_definitions(keyword) => true,
        "$ref" => false,
        _ if is_only_a_reference => !is_annotation(keyword) && !NULLABLE.contains(&keyword),
        _ => keyword == "additionalItems" && !lists_items,
    };
    if schema.keys().any(|keyword| is_ignored(keyword)) {
        schema.retain(|keyword, _| !is_ignored(keyword));
    }
}

/// The 2020-12 keyword that holds its subschemas as this one does, if it may hold any.
pub(super) fn holds_schemas_like<'k>(keyword: &'k str, value: &Value) -> Option<&'k str> {
    match (keyword, value) {
        ("items", Value::Array(_)) => Some("prefixItems"),
        ("additionalItems", _) => Some("items"),
        ("dependencies", _) => Some("dependentSchemas"),
        (_, Value::Array(_) | Value::Object(_)) => Some(keyword),
        _ => None,
    }
}

/// The properties that say `required: true` of themselves, as draft-03 has it.
pub(super) fn marked_required(schema: &Map) -> Vec<String> {
    let is_marked = |property: &Map| get(property, "required") == Some(&Value::Bool(true));
    let marked = properties(schema).filter(|(_, value)| value.as_object().is_some_and(is_marked));
    marked.map(|(key, _)| key.clone()).collect()
}

pub(super) fn require(schema: &mut Map, mut keys: Vec<String>) {
    if keys.is_empty() {
        return;
    }
    let already: HashSet<&str> = required(schema).collect();
    keys.retain(|key| !already.contains(key.as_str()));
    if let Value::Array(listed) = schema.entry("required").or_insert(json!([])) {
        listed.extend(keys.into_iter().map(Value::String));
    }
}

/// Splits draft-07's `dependencies` into `dependentRequired` and `dependentSchemas`.
pub(super) fn convert_dependencies(schema: &mut Map) {
    if !get(schema, "dependencies").is_some_and(|value| Form::SchemasOrNamesByKey.fits(value)) {
        return;
    }
    let Some(Value::Object(dependencies)) = schema.shift_remove("dependencies") else { return };
    for (key, need) in dependencies {
        let keyword = if need.is_array() { "dependentRequired" } else { "dependentSchemas" };
        if let Value::Object(needs) = schema.entry(keyword).or_insert(json!({})) {
            needs.entry(key).or_insert(need);
        }
    }
}

/// Converts the keywords whose values 2020-12 refuses.
pub(super) fn convert_invalid_keywords(schema: &mut Map) {
    convert_item_list(schema);
    schema.retain(|keyword, value| {
        let Some(form) = Form::of(keyword).filter(|form| !form.fits(value)) else { return true };
        respell(keyword, form, value);
        !says_nothing(form, value)
    });
    convert_exclusive_flag(schema, "exclusiveMinimum", "minimum");
    convert_exclusive_flag(schema, "exclusiveMaximum", "maximum");
}

/// Draft-04 writes "above 0" as `minimum: 0, exclusiveMinimum: true`.
fn convert_exclusive_flag(schema: &mut Map, flag: &str, bound: &str) {
    let Some(&Value::Bool(is_exclusive)) = get(schema, flag) else { return };
    match get(schema, bound).cloned() {
        Some(number @ Value::Number(_)) if is_exclusive => {
            schema[flag] = number;
            schema.shift_remove(bound)
        }
        _ => schema.shift_remove(flag),
    };
}

/// Until 2020-12, a tuple is a list of `items`, and `additionalItems` is for the rest.
fn convert_item_list(schema: &mut Map) {
    let is_tuple = get(schema, "items").is_some_and(|items| {
        Form::Schemas(Holds::List).fits(items) || items.as_array().is_some_and(Vec::is_empty)
    });
    // Some generators write both spellings of one tuple.
    let conflicts = get(schema, "prefixItems").is_some_and(|new| Some(new) != get(schema, "items"));
    if !is_tuple || conflicts {
        return;
    }
    for (keyword, value) in mem::take(schema) {
        let keyword = match keyword.as_str() {
            "items" => "prefixItems".into(),
            "additionalItems" => "items".into(),
            _ => keyword,
        };
        schema.insert(keyword, value);
    }
}

/// Mends a value that is plainly meant as one of this form.
fn respell(keyword: &str, form: Form, value: &mut Value) {
    match (form, &mut *value) {
        // Gemini's types are in capitals.
        (Form::Types, Value::String(name)) => name.make_ascii_lowercase(),
        (Form::Types, Value::Array(names)) => {
            for name in names.iter_mut() {
                match name {
                    Value::String(name) => name.make_ascii_lowercase(),
                    // YAML reads `[string, null]` so.
                    Value::Null => *name = "null".into(),
                    _ => {}
                }
            }
            drop_repeats(names);
        }
        // A generator that joins a path's parameters and a body's may list one twice.
        (Form::Names, Value::Array(names)) => drop_repeats(names),
        // An annotation in Java or a tag in Go holds a bound as text.
        (Form::Number | Form::Positive | Form::Count, Value::String(text)) => {
            if let Ok(number) = text.parse() {
                *value = Value::Number(number);
            }
        }
        // PHP and Lua write an empty object as `[]`.
        (Form::Schemas(Holds::Named), Value::Array(items)) if items.is_empty() => {
            *value = json!({})
        }
        // OpenAPI's are by name: `{"small": {"value": 1}}`.
        (Form::List, Value::Object(named))
            if keyword == "examples" && named.values().all(|one| one.get("value").is_some()) =>
        {
            *value = named.values_mut().map(|example| example["value"].take()).collect();
        }
        (Form::List, only) if keyword == "examples" && !only.is_null() => {
            *value = Value::Array(vec![only.take()]);
        }
        _ => {}
    }
}

fn drop_repeats(values: &mut Vec<Value>) {
    let mut seen = HashSet::new();
    values.retain(|value| seen.insert(value.clone()));
}

/// Whether a value that is not of this form stands for leaving the keyword out.
fn says_nothing(form: Form, value: &Value) -> bool {
    match (form, value) {
        // Go and Java write their empty fields.
        (_, Value::Null) => true,
        (Form::Types | Form::Schemas(Holds::List), Value::Array(items)) => items.is_empty(),
        (Form::Types, Value::String(name)) => name.is_empty() || name == "any",
        // The parent has taken note, in `marked_required`.
        (Form::Names, Value::Bool(_)) => true,
        // An anchor of draft-07, such as `#/properties/a`. References to it are already linked.
        (Form::Id, Value::String(_)) => true,
        _ => false,
    }
}

/// zod writes an optional `T` as `anyOf: [{"not": {}}, T]`, where the first arm is `undefined`.
pub(super) fn drop_impossible_arms(schema: &mut Map) {
    let arms = list(schema, "anyOf");
    if !arms.iter().any(is_negated_any) || arms.iter().all(is_negated_any) {
        return;
    }
    let Some(Value::Array(arms)) = get_mut(schema, "anyOf") else { return };
    arms.retain(|arm| !is_negated_any(arm));
    if is_plain_union(schema) {
        unwrap_lone_arm(schema);
    }
}

/// Whether the schema has `"not": {}`, which no value fits.
pub(super) fn is_negated_any(schema: &Value) -> bool {
    match schema.as_object().and_then(|schema| get(schema, "not")) {
        Some(Value::Object(negated)) => negated.is_empty(),
        negated => negated == Some(&Value::Bool(true)),
    }
}

/// Lets `null` through where OpenAPI's `nullable: true` says so.
///
/// OpenAPI 3.0.3 gives the keyword no effect beside `enum`, `allOf` or `$ref`. Those who write it
/// there mean one, and their servers take `null`.
pub(super) fn convert_nullable(schema: &mut Map) {
    let is_flag = |keyword: &str, value: &Value| NULLABLE.contains(&keyword) && value.is_boolean();
    if !schema.iter().any(|(keyword, value)| is_flag(keyword, value)) {
        return;
    }
    let is_nullable = NULLABLE.iter().any(|flag| get(schema, flag) == Some(&Value::Bool(true)));
    schema.retain(|keyword, value| !is_flag(keyword, value));
    if !is_nullable {
        return;
    }
    let may_refuse_null =
        |keyword: &str| is_in_place(keyword) || matches!(keyword, "$ref" | "const");
    if schema.keys().any(|keyword| may_refuse_null(keyword)) {
        nulls::add_arm(schema);
        return;
    }
    nulls::add_type(schema);
    if let Some(Value::Array(values)) = get_mut(schema, "enum")
        && !values.contains(&Value::Null)
    {
        values.push(Value::Null);
    }
}
