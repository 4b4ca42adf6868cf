//! The references that an edited parameter is reached through.

use std::collections::HashSet;

use serde_json::Value;

use crate::schema::keywords::{
    COMBINATORS, combine, get_mut, is_definitions, text, under, under_mut, visit,
};
use crate::schema::resolve;

pub(super) fn references(schema: &Value) -> HashSet<String> {
    let mut found = HashSet::new();
    visit(schema, &mut |schema| found.extend(text(schema, "$ref").map(Into::into)));
    found
}

/// `open` has the references that were written out since the last key, so that it ends.
pub(super) fn copy_definitions(
    schema: &mut Value,
    keys: &[&str],
    original: &Value,
    open: &mut Vec<String>,
) {
    let Value::Object(object) = schema else { return };
    if let Some(reference) = text(object, "$ref").map(String::from)
        && !open.contains(&reference)
        && let Ok(Value::Object(target)) = resolve(original, &reference)
    {
        let mut copy = target.clone();
        copy.retain(|keyword, _| !is_definitions(keyword));
        object.shift_remove("$ref");
        combine(&mut copy, std::mem::take(object));
        *object = copy;
        open.push(reference);
        copy_definitions(schema, keys, original, open);
        open.pop();
        return;
    }
    for (keyword, value) in object {
        if keyword == "items" || COMBINATORS.contains(&keyword.as_str()) {
            under_mut(keyword, value)
                .for_each(|child| copy_definitions(child, keys, original, open));
        } else if let ("properties", [key, below @ ..]) = (keyword.as_str(), keys)
            && let Some(property) = value.get_mut(key)
        {
            copy_definitions(property, below, original, &mut Vec::new());
        }
    }
}

pub(super) fn drop_unused_definitions(root: &mut Value) {
    let Value::Object(object) = &*root else { return };
    let outside = object.iter().filter(|(keyword, _)| !is_definitions(keyword));
    let mut pending: Vec<_> = outside.flat_map(|(keyword, value)| under(keyword, value)).collect();
    let mut used = HashSet::new();
    while let Some(schema) = pending.pop() {
        // `#` holds the definitions themselves, and the rest of it has been seen.
        for reference in references(schema).into_iter().filter(|reference| reference != "#") {
            let Ok(target) = resolve(root, &reference) else { continue };
            if used.insert(std::ptr::from_ref(target)) {
                pending.push(target);
            }
        }
    }
    let definitions = root.get("$defs").and_then(Value::as_object).into_iter().flatten();
    let unused =
        definitions.filter(|(_, definition)| !used.contains(&std::ptr::from_ref(*definition)));
    let unused: HashSet<String> = unused.map(|(name, _)| name.clone()).collect();
    if let Value::Object(object) = root
        && let Some(Value::Object(definitions)) = get_mut(object, "$defs")
    {
        definitions.retain(|name, _| !unused.contains(name));
        if definitions.is_empty() {
            object.shift_remove("$defs");
        }
    }
}
