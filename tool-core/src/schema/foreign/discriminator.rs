//! OpenAPI's `discriminator`, which pydantic writes too.
//!
//! Its `mapping` has a reference for each value of a union's tag. Those lead nowhere once the
//! definitions are written in place.

use std::collections::HashSet;

use serde_json::Value;

use super::locate::Locator;
use crate::schema::Map;
use crate::schema::keywords::{fixed_values, get, list, text};
use crate::schema::references::pointer::Path;

/// Drops a discriminator whose mapping only repeats the tags that the branches fix for themselves.
/// The branches must still have their original references.
pub(super) fn drop_if_redundant(schema: &mut Map, locator: &Locator, path: &Path) {
    let Some(discriminator) = get(schema, "discriminator") else { return };
    let Some(tag) = discriminator["propertyName"].as_str() else { return };
    let Some(mapping) = discriminator["mapping"].as_object() else { return };
    let union = Union { tag, locator, pointer: path.pointer() };
    if union.agrees_with(schema, mapping) {
        schema.shift_remove("discriminator");
    }
}

struct Union<'a, 'root> {
    tag: &'a str,
    locator: &'a Locator<'root>,
    /// Where it is in the original.
    pointer: String,
}

impl Union<'_, '_> {
    fn agrees_with(&self, schema: &Map, mapping: &Map) -> bool {
        let mut seen = HashSet::new();
        let each_agrees = branches(schema).all(|branch| {
            let Some(names) = self.tag_values(branch) else { return false };
            names.iter().all(|name| {
                let mapped = name.as_str().and_then(|name| mapping.get(name));
                mapped.is_some_and(|mapped| leads_to(mapped, branch)) && seen.insert(name)
            })
        });
        each_agrees && seen.len() == mapping.len()
    }

    /// The values that a branch allows for the tag.
    fn tag_values<'s>(&'s self, branch: &'s Value) -> Option<&'s [Value]> {
        let branch = branch.as_object()?;
        if let Some(reference) = text(branch, "$ref") {
            return self.own_tag_values(self.locator.locate(reference, &self.pointer)?.schema);
        }
        // pydantic writes a nested union in place. Its branches share one value of the outer tag.
        let mut each = branches(branch).map(|inner| self.tag_values(inner));
        let first = each.next()??;
        (first.len() == 1 && each.all(|other| other == Some(first))).then_some(first)
    }

    fn own_tag_values<'s>(&self, object: &'s Value) -> Option<&'s [Value]> {
        fixed_values(object["properties"][self.tag].as_object()?)
    }
}

fn branches(schema: &Map) -> impl Iterator<Item = &Value> {
    list(schema, "oneOf").iter().chain(list(schema, "anyOf"))
}

/// A mapping has a reference, the bare name of a component, or pydantic's copy of a nested union.
fn leads_to(mapped: &Value, branch: &Value) -> bool {
    match (mapped.as_str(), branch["$ref"].as_str()) {
        (Some(mapped), Some(reference)) => {
            reference == mapped || reference.strip_prefix("#/components/schemas/") == Some(mapped)
        }
        _ => mapped == branch,
    }
}
