//! An edit's changes to the schema.

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use super::bounds::Side;
use super::references::{copy_definitions, drop_unused_definitions, references};
use super::{mentions, variant_list};
use crate::json::Number;
use crate::schema::keywords::{
    COMBINATORS, describe, fixed_values, get, get_mut, has_type, is_annotation, is_null, list,
    properties, required, text, transform, under_mut, visit,
};
use crate::schema::{is_recursive, nulls, resolve};

type Schema = Map<String, Value>;

/// Whether some value can still fit a schema. A variant whose tag is excluded has none.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Possible,
    Impossible,
}

pub(super) struct SchemaEditor<'a> {
    root: &'a mut Value,
}

impl<'a> SchemaEditor<'a> {
    pub(super) fn new(root: &'a mut Value) -> Self {
        SchemaEditor { root }
    }

    /// Writes out each reference on the way to a parameter, so that an edit changes no other use
    /// of its target. A definition that is then unused goes, as it would show the excluded values.
    pub(super) fn copy_definitions_along(&mut self, keys: &[&str]) {
        if references(self.root).is_empty() {
            return;
        }
        let original = self.root.clone();
        copy_definitions(self.root, keys, &original, &mut Vec::new());
        drop_unused_definitions(self.root);
    }

    /// Whether an object that has the parameter comes again at inner levels.
    pub(super) fn recurs(&mut self, keys: &[&str]) -> bool {
        if !is_recursive(self.root) {
            return false;
        }
        let key_list =
            |object: &Schema| Vec::from_iter(properties(object).map(|(key, _)| key.clone()));
        let mut inner_levels = HashSet::new();
        for reference in references(self.root) {
            let Ok(target) = resolve(self.root, &reference) else { continue };
            visit(target, &mut |object| _ = inner_levels.insert(key_list(object)));
        }
        let mut recurs = false;
        self.each_holder(keys, |holder, _| recurs |= inner_levels.contains(&key_list(holder)));
        recurs
    }

    pub(super) fn describe(&mut self, keys: &[&str], description: &str) {
        self.each_property(keys, |property| {
            let values = strings(&own_values(property));
            let old = text(property, "description").unwrap_or_default();
            let items = variant_list::items_of(old, &values);
            set_description(property, description.into());
            describe(property, &items);
        });
    }

    /// The values of the parameter or its items, if the schema lists them all.
    pub(super) fn fixed_values(&mut self, keys: &[&str]) -> Option<Vec<Value>> {
        let mut values = Vec::new();
        let mut lists_all = true;
        self.each_scalar(keys, |scalar| {
            lists_all &= fixed_values(scalar).is_some();
            values.extend(
                fixed_values(scalar)
                    .unwrap_or_default()
                    .iter()
                    .filter(|value| !value.is_null())
                    .cloned(),
            );
        });
        lists_all.then_some(values)
    }

    /// A keyed variant is one that holds something, and so is written `{"Name": ...}`.
    pub(super) fn allow_only(&mut self, keys: &[&str], values: &[Value], has_keyed_variant: bool) {
        let allowed: HashSet<_> = values.iter().collect();
        walk(self.root, keys, &mut |holder, key| {
            let Some(property) = property_mut(holder, key) else { return Fit::Possible };
            if let Some([only]) = fixed_values(property) {
                return if allowed.contains(only) { Fit::Possible } else { Fit::Impossible };
            }
            let mut excluded = own_values(property);
            excluded.retain(|value| !allowed.contains(value));
            each_scalar(property, &mut |scalar| {
                if has_keyed_variant {
                    keep_variants(scalar, &allowed);
                } else {
                    replace_with_values(scalar, values);
                }
            });
            drop_variant_docs(&mut holder["properties"][key], &strings(&excluded));
            Fit::Possible
        });
        mentions::drop_values(self.root, keys, values);
    }

    pub(super) fn bound_scalars(&mut self, keys: &[&str], side: Side, bound: &Value) {
        let keyword = side.keyword(["minimum", "maximum"]);
        self.each_scalar(keys, |scalar| tighten(scalar, side, keyword, bound));
    }

    /// Returns whether some length is left.
    pub(super) fn bound_length(
        &mut self,
        keys: &[&str],
        side: Side,
        keywords: [&'static str; 2],
        length: u64,
    ) -> bool {
        let mut is_possible = true;
        self.each_property(keys, |property| {
            tighten(property, side, side.keyword(keywords), &length.into());
            let [least, most] =
                keywords.map(|keyword| get(property, keyword).and_then(Value::as_f64));
            is_possible &= least.unwrap_or(0.0) <= most.unwrap_or(f64::MAX);
        });
        is_possible
    }

    /// Drops the examples and defaults, at any level, that give the parameter another value.
    pub(super) fn drop_samples(&mut self, keys: &[&str], is_allowed: &dyn Fn(&Value) -> bool) {
        mentions::drop_samples(self.root, keys, is_allowed);
    }

    pub(super) fn forbid_null(&mut self, keys: &[&str]) {
        self.each_property(keys, take_out_null);
    }

    /// For each variant in which the parameter is optional or has one, its default.
    pub(super) fn defaults(&mut self, keys: &[&str]) -> Vec<Option<Value>> {
        let mut defaults = Vec::new();
        self.each_holder(keys, |holder, key| {
            let default = holder["properties"][key].get("default").cloned();
            if default.is_some() || !is_required(holder, key) {
                defaults.push(default);
            }
        });
        defaults
    }

    /// It then has no default, and may not be `null`.
    pub(super) fn require(&mut self, keys: &[&str]) {
        self.each_holder(keys, |holder, key| {
            if !is_required(holder, key)
                && let Value::Array(keys) = holder.entry("required").or_insert(json!([]))
            {
                keys.push(key.into());
            }
        });
        self.each_property(keys, |property| {
            property.shift_remove("default");
            take_out_null(property);
        });
    }

    /// Calls `change` with each object that has the parameter, and its key.
    fn each_holder(&mut self, keys: &[&str], mut change: impl FnMut(&mut Schema, &str)) {
        walk(self.root, keys, &mut |holder, key| {
            change(holder, key);
            Fit::Possible
        });
    }

    fn each_property(&mut self, keys: &[&str], mut change: impl FnMut(&mut Schema)) {
        self.each_holder(keys, |holder, key| {
            property_mut(holder, key).into_iter().for_each(&mut change)
        });
    }

    fn each_scalar(&mut self, keys: &[&str], mut change: impl FnMut(&mut Schema)) {
        self.each_property(keys, |property| each_scalar(property, &mut change));
    }
}

/// Goes through lists, variants and the parents' properties to each holder of the last key.
fn walk(
    schema: &mut Value,
    keys: &[&str],
    change: &mut dyn FnMut(&mut Schema, &str) -> Fit,
) -> Fit {
    let (Value::Object(schema), [key, below @ ..]) = (schema, keys) else { return Fit::Possible };
    let mut fit = Fit::Possible;
    for (keyword, value) in schema.iter_mut() {
        match (keyword.as_str(), value) {
            ("items", item) => _ = walk(item, keys, change),
            ("anyOf" | "oneOf", Value::Array(branches)) => {
                branches.retain_mut(|branch| walk(branch, keys, change) == Fit::Possible);
            }
            ("allOf", Value::Array(parts)) => {
                for part in parts {
                    if walk(part, keys, change) == Fit::Impossible {
                        fit = Fit::Impossible;
                    }
                }
            }
            _ => {}
        }
    }
    match get_mut(schema, "properties").and_then(|listed| listed.get_mut(key)) {
        Some(_) if below.is_empty() && fit == Fit::Possible => change(schema, key),
        Some(parent) => {
            walk(parent, below, change);
            fit
        }
        None => fit,
    }
}

/// The schema itself, or that of its items if it is a list.
fn each_scalar(schema: &mut Schema, change: &mut dyn FnMut(&mut Schema)) {
    if !is_list(schema) {
        return change(schema);
    }
    if has_type(schema, "array") {
        schema.entry("items").or_insert(json!({}));
    }
    for (keyword, value) in schema.iter_mut().filter(|(keyword, _)| leads_to_items(keyword)) {
        let children = under_mut(keyword, value).filter(|child| !is_null(child));
        children.filter_map(Value::as_object_mut).for_each(|child| each_scalar(child, change));
    }
}

fn leads_to_items(keyword: &str) -> bool {
    matches!(keyword, "items" | "anyOf" | "oneOf")
}

fn is_list(schema: &Schema) -> bool {
    has_type(schema, "array") || branches(schema).any(is_list)
}

fn branches(schema: &Schema) -> impl Iterator<Item = &Schema> {
    COMBINATORS.iter().flat_map(|keyword| list(schema, keyword)).filter_map(Value::as_object)
}

fn property_mut<'a>(holder: &'a mut Schema, key: &str) -> Option<&'a mut Schema> {
    get_mut(holder, "properties")?.get_mut(key)?.as_object_mut()
}

fn is_required(holder: &Schema, key: &str) -> bool {
    required(holder).any(|name| name == key)
}

/// The fixed values of a schema, of its branches and of its items.
fn own_values(schema: &Schema) -> Vec<Value> {
    let children = branches(schema).chain(get(schema, "items").and_then(Value::as_object));
    fixed_values(schema)
        .unwrap_or_default()
        .iter()
        .cloned()
        .chain(children.flat_map(own_values))
        .collect()
}

fn strings(values: &[Value]) -> HashSet<String> {
    values.iter().filter_map(Value::as_str).map(Into::into).collect()
}

/// The values keep to all of the schema's constraints, so only its annotations need to stay.
fn replace_with_values(schema: &mut Schema, values: &[Value]) {
    let has_kept_value = |branch: &&Schema| {
        fixed_values(branch).unwrap_or_default().iter().any(|value| values.contains(value))
    };
    let docs =
        branches(schema).filter(has_kept_value).filter_map(|branch| text(branch, "description"));
    let docs: Vec<String> = docs.map(Into::into).collect();

    let mut replaced = Schema::new();
    let types: HashSet<_> = values.iter().map(type_name).collect();
    if types.len() == 1 {
        replaced.insert("type".into(), type_name(&values[0]).into());
    }
    replaced.insert("enum".into(), values.into());
    replaced
        .extend(std::mem::take(schema).into_iter().filter(|(keyword, _)| is_annotation(keyword)));
    docs.iter().for_each(|doc| describe(&mut replaced, doc));
    *schema = replaced;
}

/// Keeps the branches of an externally tagged enum that have an allowed name.
fn keep_variants(schema: &mut Schema, allowed: &HashSet<&Value>) {
    let is_allowed = |branch: &Value| {
        let Value::Object(branch) = branch else { return false };
        required(branch).any(|name| allowed.contains(&Value::from(name)))
            || fixed_values(branch).unwrap_or_default().iter().any(|name| allowed.contains(name))
    };
    for keyword in ["anyOf", "oneOf"] {
        if let Some(Value::Array(branches)) = get_mut(schema, keyword) {
            branches.retain(is_allowed);
        }
    }
}

fn type_name(value: &Value) -> &'static str {
    match value {
        Value::String(_) => "string",
        Value::Bool(_) => "boolean",
        _ if value.is_f64() => "number",
        _ => "integer",
    }
}

fn drop_variant_docs(property: &mut Value, excluded: &HashSet<String>) {
    if excluded.is_empty() {
        return;
    }
    transform(property, &mut |schema| {
        if let Some(description) = text(schema, "description") {
            set_description(schema, variant_list::without(description, excluded));
        }
    });
}

fn set_description(schema: &mut Schema, description: String) {
    if description.is_empty() {
        schema.shift_remove("description");
    } else {
        schema.insert("description".into(), description.into());
    }
}

fn tighten(schema: &mut Schema, side: Side, keyword: &str, bound: &Value) {
    let number = |value: &Value| Number::of(value.as_number()?);
    match (number(bound), get(schema, keyword).and_then(number)) {
        (Some(new), Some(old)) if !side.is_tighter(new, old) => {}
        _ => drop(schema.insert(keyword.into(), bound.clone())),
    }
}

fn take_out_null(schema: &mut Schema) {
    // schemars writes that arm last, where `take_out` looks. Others may write it first.
    if let Some(Value::Array(arms)) = get_mut(schema, "anyOf") {
        arms.sort_by_key(is_null);
    }
    nulls::take_out(schema);
}
