//! Gives defaults one order, where a `HashMap` or `HashSet` has another in each process.

use serde_json::Value;

use super::Map;
use super::keywords::{COMBINATORS, get, list};

pub(super) fn sort_default(schema: &mut Map) {
    if let Some(default) = get(schema, "default").filter(|it| it.is_object() || it.is_array()) {
        let mut default = default.clone();
        sort(&mut default, schema);
        schema["default"] = default;
    }
    if get(schema, "examples").is_some() {
        let mut examples = list(schema, "examples").to_vec();
        examples.iter_mut().for_each(|example| sort(example, schema));
        schema["examples"] = examples.into();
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
        _ => {}
    }
}
