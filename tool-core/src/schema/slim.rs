//! Takes out what a generator writes and a person would not.

use std::collections::HashSet;

use serde_json::Value;

use super::keywords::{combine, get, get_mut, is_null, list, required, transform, under_mut};
use super::{Map, Origin, defaults, unions};
use crate::json::Number;
use crate::shape::Shape;

/// Marks a property whose `null` differs from absent, between pairing and slimming.
pub(super) const KEEP_NULL: &str = "$keepNull";

pub(super) fn slim(schema: &mut Value, origin: Origin, enums: &[&Shape]) {
    transform(schema, &mut |schema| {
        if origin == Origin::Derived {
            drop_null_from_optional_properties(schema);
            defaults::tidy(schema);
        }
        unions::simplify(schema, enums);
        spell_out_any(schema);
        drop_noise(schema);
    });
}

fn drop_noise(schema: &mut Map) {
    let is_noise = |keyword: &str, value: &Value| match keyword {
        "$schema" => true,
        "format" => value.as_str().is_some_and(is_width),
        // The API fails on integers that it cannot convert.
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => value
            .as_number()
            .and_then(Number::of)
            .is_some_and(|bound| matches!(bound, Number::Integer(_)) && !bound.is_portable()),
        _ => false,
    };
    if schema.iter().any(|(keyword, value)| is_noise(keyword, value)) {
        schema.retain(|keyword, value| !is_noise(keyword, value));
    }
    // Only now, as dropping `null` from a property depends on its default.
    for property in get_mut(schema, "properties")
        .and_then(Value::as_object_mut)
        .into_iter()
        .flat_map(Map::values_mut)
    {
        if let Value::Object(property) = property
            && get(property, "default").is_some_and(Value::is_null)
        {
            property.shift_remove("default");
        }
    }
}

fn is_width(format: &str) -> bool {
    let bits = format.strip_prefix("uint").or_else(|| format.strip_prefix("int"));
    matches!(format, "float" | "double")
        || matches!(bits, Some("" | "8" | "16" | "32" | "64" | "128"))
}

/// `{}` for `true`, which not every reader of schemas takes.
fn spell_out_any(schema: &mut Map) {
    for (keyword, value) in
        schema.iter_mut().filter(|(keyword, _)| !keyword.ends_with("alProperties"))
    {
        for child in under_mut(keyword, value).filter(|child| **child == true) {
            *child = Map::new().into();
        }
    }
}

fn drop_null_from_optional_properties(schema: &mut Map) {
    let Some(Value::Object(mut properties)) = get_mut(schema, "properties").map(Value::take) else {
        return;
    };
    let required: HashSet<_> = required(schema).collect();
    for (name, property) in &mut properties {
        let Value::Object(property) = property else { continue };
        if get(property, KEEP_NULL).is_some() {
            property.shift_remove(KEEP_NULL);
        } else if null_is_default(property) && !required.contains(name.as_str()) {
            drop_null(property);
        }
    }
    schema["properties"] = properties.into();
}

/// Whether, by the schema alone, `null` for this optional property is the same as leaving it out.
pub(super) fn null_is_default(property: &Map) -> bool {
    let nullable = list(property, "type").iter().any(|kind| kind == "null")
        || matches!(list(property, "anyOf"), [_, .., last] if is_null(last));
    nullable && get(property, "default").is_none_or(Value::is_null)
}

fn drop_null(schema: &mut Map) {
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
        && let [Value::Object(only)] = &mut arms[..]
    {
        let mut only = std::mem::take(only);
        schema.shift_remove("anyOf");
        combine(&mut only, std::mem::take(schema));
        *schema = only;
    }
}
