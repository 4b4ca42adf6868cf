//! Excluded values that a schema still mentions, away from the parameter's own `enum`.

use std::collections::HashSet;

use serde_json::{Map, Value};

use crate::schema::keywords::{fixed_values, get_mut, is_in_place, under_mut};

type Schema = Map<String, Value>;

/// Drops each example and default, of the parameter or of anything that holds it, in which the
/// parameter has a value that is not allowed.
pub(super) fn drop_samples(root: &mut Value, keys: &[&str], is_allowed: &dyn Fn(&Value) -> bool) {
    each_level(root, keys, &mut |schema, below| {
        let is_clean = |sample: &Value| has_only(sample, below, is_allowed);
        if get_mut(schema, "default").is_some_and(|default| !is_clean(default)) {
            schema.shift_remove("default");
        }
        if let Some(Value::Array(examples)) = get_mut(schema, "examples") {
            examples.retain(is_clean);
            if examples.is_empty() {
                schema.shift_remove("examples");
            }
        }
    });
}

/// Takes the other values out of conditions such as `if`. As the parameter can no longer have them,
/// the same inputs fit.
pub(super) fn drop_values(root: &mut Value, keys: &[&str], allowed: &[Value]) {
    let allowed: HashSet<_> = allowed.iter().collect();
    each_level(root, keys, &mut |schema, below| {
        // OpenAPI's has a `mapping` from each value of a tag.
        schema.shift_remove("discriminator");
        if below.is_empty() {
            keep_values(schema, &allowed);
        }
    });
}

fn keep_values(schema: &mut Schema, allowed: &HashSet<&Value>) {
    let values = fixed_values(schema).unwrap_or_default();
    if values.iter().all(|value| allowed.contains(value)) {
        return;
    }
    let kept: Vec<_> = values.iter().filter(|value| allowed.contains(value)).cloned().collect();
    schema.shift_remove("const");
    if kept.is_empty() {
        *schema = Schema::from_iter([("not".into(), Schema::new().into())]);
    } else {
        schema.insert("enum".into(), kept.into());
    }
}

/// Whether the parameter has an allowed value everywhere in a sample, which is `keys` above it.
fn has_only(sample: &Value, keys: &[&str], is_allowed: &dyn Fn(&Value) -> bool) -> bool {
    match (sample, keys) {
        (_, []) => is_allowed(sample),
        (Value::Array(items), _) => items.iter().all(|item| has_only(item, keys, is_allowed)),
        (_, [key, rest @ ..]) => {
            sample.get(key).is_none_or(|value| has_only(value, rest, is_allowed))
        }
    }
}

/// Calls `change` on each schema from the root to the parameter and its items, conditions included,
/// with the keys that are still below it.
fn each_level(schema: &mut Value, keys: &[&str], change: &mut dyn FnMut(&mut Schema, &[&str])) {
    let Value::Object(schema) = schema else { return };
    change(schema, keys);
    for (keyword, value) in schema {
        if keyword == "items" || is_in_place(keyword) {
            under_mut(keyword, value).for_each(|child| each_level(child, keys, change));
        } else if let ("properties", [key, below @ ..]) = (keyword.as_str(), keys)
            && let Some(property) = value.get_mut(key)
        {
            each_level(property, below, change);
        }
    }
}
