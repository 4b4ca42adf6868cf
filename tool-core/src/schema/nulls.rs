//! `null` for an optional property, which schemars offers for every `Option`.

use serde_json::Value;

use super::Map;
use super::keywords::{combine, get, get_mut, is_null, list};

/// Whether, by the schema alone, `null` for this optional property is the same as leaving it out.
pub(super) fn is_same_as_absent(property: &Map) -> bool {
    let is_nullable = list(property, "type").iter().any(|kind| kind == "null")
        || matches!(list(property, "anyOf"), [_, .., last] if is_null(last));
    is_nullable && get(property, "default").is_none_or(Value::is_null)
}

pub(super) fn take_out(schema: &mut Map) {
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
