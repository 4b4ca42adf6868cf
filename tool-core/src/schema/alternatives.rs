//! An object whose keys depend on a flattened enum, taken apart.

use serde_json::Value;

use super::Map;
use super::keywords::combine;

const MAX_ALTERNATIVES: usize = 1024;

/// Takes the combinators out of an object. It must fit one branch of each group.
pub(super) fn take_groups(object: &mut Map) -> Vec<Vec<Map>> {
    let mut groups = Vec::new();
    groups.extend(take_branches(object, "oneOf"));
    groups.extend(take_branches(object, "anyOf"));
    groups.extend(take_branches(object, "allOf").into_iter().flatten().map(|part| vec![part]));
    if let Some(rest) = object.shift_remove("unevaluatedProperties") {
        object.entry("additionalProperties").or_insert(rest);
    }
    groups
}

/// The branches under a keyword that some value can fit.
fn take_branches(object: &mut Map, keyword: &str) -> Option<Vec<Map>> {
    let Value::Array(branches) = object.shift_remove(keyword)? else { return None };
    let as_object = |branch| match branch {
        Value::Object(branch) => Some(branch),
        Value::Bool(false) => None,
        _ => Some(Map::new()),
    };
    Some(branches.into_iter().filter_map(as_object).collect())
}

/// Every way to fit the object, each as a plain object with the shared keys first.
pub(super) fn alternatives(mut object: Map) -> Result<Vec<Map>, String> {
    let groups = take_groups(&mut object);
    if groups.len() > MAX_ALTERNATIVES {
        return Err(format!("an object has over {MAX_ALTERNATIVES} parts"));
    }
    let mut found = vec![object];
    for group in groups {
        let branches = group.into_iter().map(alternatives).collect::<Result<Vec<_>, _>>()?.concat();
        if found.len() * branches.len() > MAX_ALTERNATIVES {
            return Err(format!("an object has over {MAX_ALTERNATIVES} alternatives"));
        }
        let join = |shared: &Map, branch: &Map| {
            let mut joined = branch.clone();
            combine(&mut joined, shared.clone());
            joined
        };
        found = found
            .iter()
            .flat_map(|shared| branches.iter().map(|branch| join(shared, branch)))
            .collect();
    }
    Ok(found)
}
