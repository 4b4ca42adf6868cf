//! Makes one flat object of a foreign root that has `allOf`, `anyOf` or `oneOf`.
//!
//! [`merge_union`] expects what schemars writes: branches that are objects, with keys of their own.
//! People also write branches that narrow a shared key, or that hold only a condition. So the root
//! is first brought into that form, and what the form has no place for goes into descriptions.

use std::collections::HashSet;
use std::mem;

use serde_json::Value;

use super::dialects::require;
use super::type_allows_objects;
use crate::schema::error::SchemaError;
use crate::schema::inline::add_part;
use crate::schema::keywords::{
    COMBINATORS, combine, combine_is_exact, common_tag, describe, get, get_mut, has_combinator,
    is_annotation, only_string, properties, required,
};
use crate::schema::merge::merge_union;
use crate::schema::{Map, NOT_AN_OBJECT};

const CONDITIONAL: [&str; 3] = ["if", "then", "else"];

/// The flat object says in words what it cannot enforce. Calls are checked against the original.
pub(crate) fn flatten_foreign_root(schema: &mut Value) -> Result<(), String> {
    let Some(root) = schema.as_object_mut().filter(|root| has_combinator(root)) else {
        return Ok(());
    };
    let definitions = root.shift_remove("$defs");
    *root = flatten(mem::take(root), &[]).ok_or_else(|| SchemaError::at_root(NOT_AN_OBJECT))?;
    if let Some(definitions) = definitions {
        root.insert("$defs".into(), definitions);
    }
    Ok(())
}

/// `None` if no object fits. `outer` has the properties of the objects that this is a branch of.
fn flatten(schema: Map, outer: &[&Map]) -> Option<Map> {
    let mut joined = Joined::default();
    joined.add(schema)?;
    let unions = mem::take(&mut joined.unions);
    let mut object = joined.finish();
    for union in unions {
        let own = get(&object, "properties").and_then(Value::as_object);
        let shared: Vec<&Map> = outer.iter().copied().chain(own).collect();
        let mut branches: Vec<Map> =
            union.into_iter().filter_map(|branch| flatten(branch, &shared)).collect();
        if branches.is_empty() {
            return None;
        }
        for branch in &mut branches {
            describe_shared_keys(branch, &shared);
        }
        if common_tag(&branches.iter().collect::<Vec<_>>()).is_none() {
            branches.iter_mut().for_each(describe_fixed_keys);
            branches.iter_mut().for_each(indent_description);
        }
        branches.iter_mut().for_each(describe_other_keywords);
        merge_union(&mut object, &branches);
    }
    Some(object)
}

/// Schemas that all hold of one object, as one.
#[derive(Default)]
struct Joined {
    object: Map,
    required: Vec<String>,
    /// The unions, each as its branches.
    unions: Vec<Vec<Map>>,
    /// What the object has no room for, such as a second `if`.
    leftovers: Vec<Map>,
}

impl Joined {
    /// `None` if no object fits the schema.
    fn add(&mut self, mut schema: Map) -> Option<()> {
        if !type_allows_objects(&schema) {
            return None;
        }
        self.object.entry("type").or_insert("object".into());
        self.required.extend(required(&schema).map(String::from));
        let combinators = COMBINATORS.map(|keyword| (keyword, schema.shift_remove(keyword)));
        self.add_keywords(schema);
        for (keyword, value) in combinators {
            let Some(Value::Array(schemas)) = value else { continue };
            let objects = schemas.into_iter().map(into_object);
            if keyword == "allOf" {
                for part in objects {
                    self.add_part(part?)?;
                }
                continue;
            }
            let mut branches: Vec<Map> = objects.flatten().collect();
            if branches.len() > 1 {
                self.unions.push(branches);
            } else {
                // Such as `anyOf: [T, null]`.
                self.add_part(branches.pop()?)?;
            }
        }
        Some(())
    }

    fn add_part(&mut self, mut part: Map) -> Option<()> {
        // A generator puts the type's name here.
        part.shift_remove("title");
        self.add(part)
    }

    fn add_keywords(&mut self, part: Map) {
        let has_condition = CONDITIONAL.iter().any(|keyword| self.object.contains_key(*keyword));
        let mut leftover = Map::new();
        for (keyword, value) in part {
            match (keyword.as_str(), self.object.get_mut(&keyword), value) {
                ("type" | "required", ..) => {}
                // It would refuse the keys that only a description now has.
                ("unevaluatedProperties", ..) => {}
                ("description", _, Value::String(text)) => describe(&mut self.object, &text),
                (
                    "properties" | "patternProperties",
                    Some(Value::Object(old)),
                    Value::Object(new),
                ) => {
                    for (key, schema) in new {
                        intersect(old.entry(key).or_insert(true.into()), schema);
                    }
                }
                ("if" | "then" | "else", _, value) if has_condition => {
                    leftover.insert(keyword, value);
                }
                (_, None, value) => {
                    self.object.insert(keyword, value);
                }
                (_, Some(old), value) if *old == value || is_annotation(&keyword) => {}
                (_, Some(_), value) => {
                    leftover.insert(keyword, value);
                }
            }
        }
        if !leftover.is_empty() {
            self.leftovers.push(leftover);
        }
    }

    fn finish(mut self) -> Map {
        let mut seen = HashSet::new();
        self.required.retain(|key| seen.insert(key.clone()));
        require(&mut self.object, self.required);
        for leftover in self.leftovers {
            describe(&mut self.object, &must_fit(leftover));
        }
        self.object
    }
}

/// `None` for a schema that no object fits.
fn into_object(schema: Value) -> Option<Map> {
    match schema {
        Value::Object(schema) => Some(schema).filter(type_allows_objects),
        any => (any == true).then(Map::new),
    }
}

/// Narrows `schema` to what `other` takes too.
fn intersect(schema: &mut Value, other: Value) {
    match (&mut *schema, other) {
        (same, other) if *same == other => {}
        (Value::Object(far), Value::Object(near)) if combine_is_exact(far, &near) => {
            combine(far, near);
        }
        (Value::Object(first), other) => add_part(first, other),
        (Value::Bool(true), other) => *schema = other,
        _ => {}
    }
}

/// The flat object has one schema for a shared key. What a branch adds to it becomes words.
fn describe_shared_keys(branch: &mut Map, shared: &[&Map]) {
    let Some(Value::Object(properties)) = get_mut(branch, "properties") else { return };
    let mut sentences = Vec::new();
    properties.retain(|key, schema| {
        let Some(general) = shared.iter().find_map(|properties| properties.get(key)) else {
            return true;
        };
        if schema != general && !takes_anything(schema) {
            sentences.push(key_sentence(key, schema));
        }
        false
    });
    add_sentences(branch, &sentences);
}

/// With no tag to list the branches under, each must say which values are its own.
fn describe_fixed_keys(branch: &mut Map) {
    let fixed = properties(branch).filter(|(_, schema)| only_string(schema).is_some());
    let sentences: Vec<_> = fixed.map(|(key, schema)| key_sentence(key, schema)).collect();
    add_sentences(branch, &sentences);
}

/// The description becomes an item of a list, and may hold a list of its own.
fn indent_description(branch: &mut Map) {
    if let Some(Value::String(text)) = get_mut(branch, "description") {
        *text = text.replace('\n', "\n  ");
    }
}

/// Merging keeps only a branch's keys and words, and whether it is closed.
fn describe_other_keywords(branch: &mut Map) {
    let has_patterns = get(branch, "patternProperties").is_some();
    let mut others = Map::new();
    for (keyword, value) in mem::take(branch) {
        let is_merged = match keyword.as_str() {
            // Merged, it would add "or any value" to each key of the other branches.
            "additionalProperties" if takes_anything(&value) => continue,
            "additionalProperties" => value == false && !has_patterns,
            "type" | "properties" | "required" | "$id" => true,
            keyword => is_annotation(keyword),
        };
        let destination = if is_merged { &mut *branch } else { &mut others };
        destination.insert(keyword, value);
    }
    if !others.is_empty() {
        add_sentences(branch, &[must_fit(others)]);
    }
}

fn takes_anything(schema: &Value) -> bool {
    *schema == true || schema.as_object().is_some_and(Map::is_empty)
}

fn key_sentence(key: &str, schema: &Value) -> String {
    match only_string(schema) {
        Some(only) => format!("`{key}` is {}.", Value::from(only)),
        None if *schema == false => format!("Takes no `{key}`."),
        None => format!("`{key}` must fit `{schema}`."),
    }
}

fn must_fit(keywords: Map) -> String {
    format!("Must fit `{}`.", Value::Object(keywords))
}

/// On the same line, since the description becomes an item of a list.
fn add_sentences(branch: &mut Map, sentences: &[String]) {
    if sentences.is_empty() {
        return;
    }
    if let Value::String(text) = branch.entry("description").or_insert("".into()) {
        if !text.is_empty() {
            text.push_str(if text.ends_with(char::is_alphanumeric) { ". " } else { " " });
        }
        text.push_str(&sentences.join(" "));
    }
}
