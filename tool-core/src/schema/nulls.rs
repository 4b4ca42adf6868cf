//! Whether a schema takes `null`, and the ways to add it and take it out.

use std::mem;

use serde_json::{Value, json};

use super::Map;
use super::keywords::{
    fixed_values, get, get_mut, has_type, is_annotation, is_null, list, types, unwrap_lone_arm,
};

/// Whether its fixed values, its `type` or its `anyOf` let `null` through. Nothing else is looked at.
pub(crate) fn may_be_null(schema: &Value) -> bool {
    let Value::Object(schema) = schema else { return true };
    if let Some(values) = fixed_values(schema) {
        return values.contains(&Value::Null);
    }
    if get(schema, "type").is_some() {
        return has_type(schema, "null");
    }
    get(schema, "anyOf").is_none() || list(schema, "anyOf").iter().any(may_be_null)
}

/// Adds `null` to the `type`, if there is one.
pub(crate) fn add_type(schema: &mut Map) {
    if types(schema).next().is_some() && !has_type(schema, "null") {
        schema["type"] = types(schema).chain(["null"]).collect();
    }
}

/// Makes `anyOf: [T, null]` of `T`, with its annotations outside.
pub(crate) fn add_arm(schema: &mut Map) {
    let (annotations, mut rest): (Map, Map) =
        mem::take(schema).into_iter().partition(|(keyword, _)| is_annotation(keyword));
    let is_plain_union = rest.len() == 1;
    let mut arms = match get_mut(&mut rest, "anyOf") {
        Some(Value::Array(arms)) if is_plain_union => mem::take(arms),
        _ => vec![rest.into()],
    };
    if !arms.iter().any(is_null) {
        arms.push(json!({"type": "null"}));
    }
    schema.insert("anyOf".into(), arms.into());
    schema.extend(annotations);
}

/// Whether, by the schema alone, `null` for this optional property is the same as leaving it out.
pub(super) fn is_same_as_absent(property: &Map) -> bool {
    let is_nullable = list(property, "type").iter().any(|kind| kind == "null")
        || matches!(list(property, "anyOf"), [_, .., last] if is_null(last));
    is_nullable && get(property, "default").is_none_or(Value::is_null)
}

pub(crate) fn take_out(schema: &mut Map) {
    if let Some(Value::Array(values)) = get_mut(schema, "enum") {
        values.retain(|value| !value.is_null());
    }
    if let Some(kind) = get_mut(schema, "type")
        && let Value::Array(kinds) = kind
    {
        kinds.retain(|kind| kind != "null");
        if let [only] = &mut kinds[..] {
            *kind = only.take();
        }
    }
    if let Some(Value::Array(arms)) = get_mut(schema, "anyOf")
        && arms.pop_if(|arm| is_null(arm)).is_some()
    {
        unwrap_lone_arm(schema);
    }
}
