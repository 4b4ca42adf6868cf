//! Tidies the values that `Serialize` has put in a schema. Above all it gives them one order, where
//! a `HashMap` or `HashSet` has another in each process.

use serde_json::Value;

use super::Map;
use super::keywords::{COMBINATORS, get, list};
use super::limits::{shorten, shorten_bounds};
use crate::json::Number;

pub(super) fn tidy(schema: &mut Map) {
    shorten_bounds(schema);
    if let Some(mut default) = get(schema, "default").cloned() {
        sort(&mut default, schema);
        match has_large_integer(&default) {
            true => schema.shift_remove("default"),
            false => schema.insert("default".into(), default),
        };
    }
    if get(schema, "examples").is_some() {
        let mut examples = list(schema, "examples").to_vec();
        examples.iter_mut().for_each(|example| sort(example, schema));
        schema["examples"] = examples.into();
    }
}

/// The API fails on integers that it cannot convert, such as `u64::MAX`.
fn has_large_integer(value: &Value) -> bool {
    match value {
        Value::Number(it) => it.as_i128().is_some_and(|it| !Number::Integer(it).is_portable()),
        Value::Array(items) => items.iter().any(has_large_integer),
        Value::Object(members) => members.values().any(has_large_integer),
        _ => false,
    }
}

fn sort(value: &mut Value, schema: &Map) {
    // Any arm may be the one that describes this value. Behind a `$ref`, only keys are sorted.
    let mut schemas = vec![schema];
    let mut next = 0;
    while let Some(schema) = schemas.get(next).copied() {
        let arms = COMBINATORS.iter().flat_map(|keyword| list(schema, keyword));
        schemas.extend(arms.filter_map(Value::as_object));
        next += 1;
    }
    let below = |child: &mut Value, find: &dyn Fn(&Map) -> Option<&Value>| {
        let mut found = schemas.iter().filter_map(|schema| find(schema)?.as_object()).peekable();
        if found.peek().is_none() {
            child.sort_all_objects();
        }
        found.for_each(|schema| sort(child, schema));
    };
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                below(item, &|schema| {
                    list(schema, "prefixItems").get(index).or(get(schema, "items"))
                });
            }
            if schemas.iter().any(|schema| get(schema, "uniqueItems").is_some()) {
                items.sort_by_cached_key(Value::to_string);
            }
        }
        Value::Object(members) => {
            // A `None` is left out, where the schema has no `null` for it.
            members.retain(|key, member| {
                let mut own =
                    schemas.iter().filter_map(|it| get(it, "properties")?.get(key)).peekable();
                !member.is_null() || own.peek().is_none() || own.any(may_be_null)
            });
            for (key, member) in members.iter_mut() {
                below(member, &|schema| {
                    let patterns =
                        || get(schema, "patternProperties")?.as_object()?.values().next();
                    get(schema, "properties")
                        .and_then(|it| it.get(key))
                        .or_else(patterns)
                        .or(get(schema, "additionalProperties"))
                });
            }
            members.sort_keys();
        }
        scalar => shorten(scalar),
    }
}

fn may_be_null(schema: &Value) -> bool {
    match (&schema["type"], &schema["anyOf"]) {
        (Value::String(kind), _) => kind == "null",
        (Value::Array(kinds), _) => kinds.iter().any(|kind| kind == "null"),
        (_, Value::Array(arms)) => arms.iter().any(may_be_null),
        _ => true,
    }
}
