//! Writes unions plainly: one `enum` for fixed strings, and `anyOf` for `oneOf`.

use serde_json::{Value, json};

use super::keywords::{
    all_differ, combine, common_tag, describe, get, get_mut, is_null, list, list_item, text,
};
use super::{Map, Origin};

pub(super) fn simplify(schema: &mut Map, origin: Origin) {
    if get(schema, "oneOf").is_some()
        && get(schema, "anyOf").is_none()
        && (origin == Origin::Derived && !is_by_hand(schema) || are_disjoint(list(schema, "oneOf")))
    {
        let rename =
            |(key, value): (String, _)| (if key == "oneOf" { "anyOf".into() } else { key }, value);
        *schema = std::mem::take(schema).into_iter().map(rename).collect();
    }
    let Some(Value::Array(arms)) = get_mut(schema, "anyOf") else { return };
    splice_nested(arms);
    join_strings(arms);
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

/// Every arm that schemars writes for an enum has a type.
fn is_by_hand(schema: &Map) -> bool {
    list(schema, "oneOf")
        .iter()
        .any(|arm| !matches!(arm["type"].as_str(), Some("string" | "object")))
}

/// Whether no value can fit two of the arms.
fn are_disjoint(arms: &[Value]) -> bool {
    let Some(arms) = arms.iter().map(Value::as_object).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let (fixed, others): (Vec<&Map>, Vec<&Map>) =
        arms.iter().partition(|arm| strings(arm).is_some());
    let values: Vec<_> = fixed.iter().flat_map(|arm| strings(arm)).flatten().collect();
    let (objects, others): (Vec<&Map>, Vec<&Map>) =
        others.iter().partition(|arm| text(arm, "type") == Some("object"));
    let kind = |arm: &&Map| match text(arm, "type")? {
        "integer" | "number" => Some("number"),
        "string" => fixed.is_empty().then_some("string"),
        other => ["null", "boolean", "array"].into_iter().find(|kind| *kind == other),
    };
    all_differ(&values)
        && (objects.len() < 2 || common_tag(&objects).is_some())
        && others
            .iter()
            .map(kind)
            .collect::<Option<Vec<_>>>()
            .is_some_and(|kinds| all_differ(&kinds))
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
    match (get(arm, "const"), get(arm, "enum")) {
        (Some(only), None) if plain => Some(vec![only.as_str()?]),
        (None, Some(values)) if plain => values.as_array()?.iter().map(Value::as_str).collect(),
        _ => None,
    }
}

fn join_strings(arms: &mut Vec<Value>) {
    let is_fixed = |arm: &Value| arm.as_object().and_then(strings).is_some();
    let Some(first) = arms.iter().position(is_fixed) else { return };
    if arms.iter().filter(|arm| is_fixed(arm)).count() == 1 && arms[first].get("enum").is_some() {
        return;
    }
    let (mut values, mut lines) = (Vec::new(), Vec::new());
    for arm in arms.iter().filter_map(Value::as_object) {
        let Some(names) = strings(arm) else { continue };
        lines.extend(text(arm, "description").map(|doc| list_item(&names.join("`, `"), doc)));
        values.extend(names);
    }
    let mut seen = std::collections::HashSet::new();
    values.retain(|value| seen.insert(*value));
    let mut joined =
        Map::from_iter([("type".into(), json!("string")), ("enum".into(), json!(values))]);
    describe(&mut joined, &lines.join("\n"));
    arms.retain(|arm| !is_fixed(arm));
    arms.insert(first, joined.into());
}
