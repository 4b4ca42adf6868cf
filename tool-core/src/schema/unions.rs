//! Writes unions plainly: one `enum` for fixed strings, and `anyOf` for `oneOf`.

use serde_json::{Value, json};

use super::Map;
use super::keywords::{
    all_differ, combine, common_tag, describe, get, get_mut, is_null, list, list_item, properties,
    required, text,
};
use crate::shape::{Names, Shape};

/// `shape` is the Rust type behind the schema, which knows the order of its variants.
pub(super) fn simplify(schema: &mut Map, shape: Option<&Shape>) {
    if get(schema, "oneOf").is_some()
        && get(schema, "anyOf").is_none()
        && are_disjoint(list(schema, "oneOf"))
    {
        let rename =
            |(key, value): (String, _)| (if key == "oneOf" { "anyOf".into() } else { key }, value);
        *schema = std::mem::take(schema).into_iter().map(rename).collect();
    }
    let Some(Value::Array(arms)) = get_mut(schema, "anyOf") else { return };
    splice_nested(arms);
    join_strings(arms, shape);
    // A lone arm needs no union around it.
    if let [Value::Object(only)] = list(schema, "anyOf")
        && schema.keys().all(|key| key == "anyOf" || super::keywords::is_annotation(key))
    {
        let mut only = only.clone();
        schema.shift_remove("anyOf");
        combine(&mut only, std::mem::take(schema));
        *schema = only;
    }
}

/// Whether no value can fit two of the arms.
fn are_disjoint(arms: &[Value]) -> bool {
    let Some(arms) = arms.iter().map(Value::as_object).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let (fixed, others): (Vec<&Map>, Vec<&Map>) =
        arms.iter().partition(|arm| fixed_strings(arm).is_some());
    let values: Vec<_> = fixed.iter().flat_map(|arm| fixed_strings(arm)).flatten().collect();
    let (objects, others): (Vec<&Map>, Vec<&Map>) =
        others.iter().partition(|arm| text(arm, "type") == Some("object"));
    let kind = |arm: &&Map| match text(arm, "type")? {
        "integer" | "number" => Some("number"),
        "string" => fixed.is_empty().then_some("string"),
        other => ["null", "boolean", "array"].into_iter().find(|kind| *kind == other),
    };
    all_differ(&values)
        && (objects.len() < 2 || common_tag(&objects).is_some() || have_own_keys(&objects))
        && others
            .iter()
            .map(kind)
            .collect::<Option<Vec<_>>>()
            .is_some_and(|kinds| all_differ(&kinds))
}

/// Whether each object needs one key, takes no other, and shares it with none of the rest.
fn have_own_keys(objects: &[&Map]) -> bool {
    let keys = objects.iter().map(|object| {
        let key = required(object).next()?;
        let alone = properties(object).map(|(key, _)| key).eq([key])
            && get(object, "additionalProperties") == Some(&Value::Bool(false))
            && get(object, "patternProperties").is_none();
        alone.then_some(key)
    });
    keys.collect::<Option<Vec<_>>>().is_some_and(|keys| all_differ(&keys))
}

/// `anyOf: [{anyOf: [A, B]}, null]` is `anyOf: [A, B, null]`.
fn splice_nested(arms: &mut Vec<Value>) {
    if let [Value::Object(inner), null] = &mut arms[..]
        && is_null(null)
        && inner.len() == 1
        && let Some(Value::Array(nested)) = get_mut(inner, "anyOf")
    {
        let nested = std::mem::take(nested);
        arms.splice(..1, nested);
    }
}

/// The values of an arm that is nothing but fixed strings and their description.
fn strings(arm: &Map) -> Option<Vec<&str>> {
    let plain = arm.iter().all(|(key, value)| match key.as_str() {
        "type" => value == "string",
        key => matches!(key, "const" | "enum" | "description"),
    });
    fixed_strings(arm).filter(|_| plain)
}

pub(super) fn fixed_strings(arm: &Map) -> Option<Vec<&str>> {
    match (get(arm, "const"), get(arm, "enum")) {
        (Some(only), None) => Some(vec![only.as_str()?]),
        (None, Some(values)) => values.as_array()?.iter().map(Value::as_str).collect(),
        _ => None,
    }
}

fn join_strings(arms: &mut Vec<Value>, shape: Option<&Shape>) {
    let is_fixed = |arm: &Value| arm.as_object().and_then(strings).is_some();
    let Some(first) = arms.iter().position(is_fixed) else { return };
    if arms.iter().filter(|arm| is_fixed(arm)).count() == 1 && arms[first].get("enum").is_some() {
        return;
    }
    let mut values = Vec::new();
    let mut lines = Vec::new();
    for arm in arms.iter().filter_map(Value::as_object) {
        let Some(names) = strings(arm) else { continue };
        lines.extend(text(arm, "description").map(|doc| list_item(&names.join("`, `"), doc)));
        values.extend(names);
    }
    let mut seen = std::collections::HashSet::new();
    values.retain(|value| seen.insert(*value));
    // schemars lists the variants that have no doc before those that have one.
    if !lines.is_empty() && lines.len() < values.len() {
        let mut declared = shape.map(|shape| Names::Strings.of(shape)).unwrap_or_default();
        declared.retain(|name| seen.contains(name));
        if declared.len() == values.len() {
            values = declared;
        }
    }
    let mut joined =
        Map::from_iter([("type".into(), json!("string")), ("enum".into(), json!(values))]);
    describe(&mut joined, &lines.join("\n"));
    arms.retain(|arm| !is_fixed(arm));
    arms.insert(first, joined.into());
}
