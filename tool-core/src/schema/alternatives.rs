//! An object whose keys depend on a flattened enum, taken apart.

use serde_json::Value;

use super::keywords::combine;
use super::{Map, Outcome};

const MAX_ALTERNATIVES: usize = 1024;

/// Takes the combinators out of an object. It must fit one branch of each group.
pub(super) fn take_groups(object: &mut Map) -> Vec<Vec<Map>> {
    let mut take = |keyword| match object.shift_remove(keyword) {
        Some(Value::Array(list)) => {
            let objects = list.into_iter().filter(|branch| *branch != false);
            Some(
                objects
                    .map(|it| if let Value::Object(it) = it { it } else { Map::new() })
                    .collect::<Vec<_>>(),
            )
        }
        _ => None,
    };
    let mut groups: Vec<_> = [take("oneOf"), take("anyOf")].into_iter().flatten().collect();
    groups.extend(take("allOf").into_iter().flatten().map(|part| vec![part]));
    if let Some(rest) = object.shift_remove("unevaluatedProperties") {
        object.entry("additionalProperties").or_insert(rest);
    }
    groups
}

/// Every way to fit the object, each as a plain object with the shared keys first.
pub(super) fn alternatives(mut object: Map) -> Outcome<Vec<Map>> {
    let groups = take_groups(&mut object);
    if groups.len() > MAX_ALTERNATIVES {
        return Err(format!("an object has over {MAX_ALTERNATIVES} parts"));
    }
    let mut found = vec![object];
    for group in groups {
        let branches = group.into_iter().map(alternatives).collect::<Outcome<Vec<_>>>()?.concat();
        if found.len() * branches.len() > MAX_ALTERNATIVES {
            return Err(format!("an object has over {MAX_ALTERNATIVES} alternatives"));
        }
        let join = |shared: &Map, mut branch: Map| {
            combine(&mut branch, shared.clone());
            branch
        };
        found = found
            .iter()
            .flat_map(|shared| branches.iter().map(|it| join(shared, it.clone())))
            .collect();
    }
    Ok(found)
}
