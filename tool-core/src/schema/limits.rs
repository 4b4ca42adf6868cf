//! Brings back the constraints that schemars widens, or leaves off a `$ref`.
//!
//! With references it keeps both a field's doc and its type's, but not the field's constraints.
//! Inlining, it keeps the constraints but only the field's doc. So a type that needs both is
//! generated both ways.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::Map;
use super::inline::add_part;
use super::keywords::{get, get_mut, is_definitions, nullable_arm, text, under, under_mut};
use super::references::resolve;
use crate::json::Number;

const LIMITS: [&str; 7] =
    ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern"];

/// `inlined` is the same type as schemars inlines it.
pub(super) fn restore(schema: &mut Value, inlined: &Value) {
    let before = schema.clone();
    let mut copier = Copier { before: &before, inlined, seen: HashSet::new(), queue: Vec::new() };
    copier.copy(schema, inlined, Level::Use);
    while let Some((reference, one_use)) = copier.queue.pop() {
        if let Some(definition) = schema.pointer_mut(&reference[1..]) {
            copier.copy(definition, one_use, Level::Definition);
        }
    }
}

/// What the schema that receives the limits is.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    /// One use of a type, such as a field.
    Use,
    /// The top of a definition, or its `items`. The limits that schemars inlined there are those
    /// of one field, and must not reach the type's other uses.
    Definition,
}

struct Copier<'a> {
    /// The schema before any limit was copied.
    before: &'a Value,
    inlined: &'a Value,
    seen: HashSet<String>,
    /// Definitions still to do, each with one of its inlined uses.
    queue: Vec<(String, &'a Value)>,
}

impl<'a> Copier<'a> {
    fn copy(&mut self, to: &mut Value, mut from: &'a Value, level: Level) {
        let Value::Object(to) = to else { return };
        if nullable_arm(to).is_some() {
            let from = from.as_object().and_then(nullable_arm).unwrap_or(from);
            return self.copy(&mut to["anyOf"][0], from, level);
        }
        // A recursive type has references even when inlined.
        if let Some(reference) = from["$ref"].as_str() {
            from = resolve(self.inlined, reference).unwrap_or(from);
        }
        let Value::Object(source) = from else { return };
        let mut definition = &Value::Null;
        if let Some(reference) = text(to, "$ref") {
            definition = resolve(self.before, reference).unwrap_or(definition);
            if self.seen.insert(reference.into()) {
                self.queue.push((reference.into(), from));
            }
        }
        if level == Level::Use {
            copy_limits(to, source, definition);
        }
        for (keyword, value) in to.iter_mut().filter(|(keyword, _)| !is_definitions(keyword)) {
            let Some(source_value) = get(source, keyword) else { continue };
            let level = if keyword == "items" { level } else { Level::Use };
            for (child, source) in under_mut(keyword, value).zip(under(keyword, source_value)) {
                self.copy(child, source, level);
            }
        }
    }
}

/// Copies the limits that `to` lacks and that the definition it refers to lacks too.
fn copy_limits(to: &mut Map, from: &Map, definition: &Value) {
    for keyword in LIMITS {
        if let Some(limit) = get(from, keyword).filter(|limit| definition[keyword] != **limit) {
            add_limit(to, keyword, limit);
        }
    }
    if let Some(Value::Object(items)) = get(from, "items")
        && get(to, "items").is_none()
    {
        let mut limits = Map::new();
        copy_limits(&mut limits, items, &definition["items"]);
        if !limits.is_empty() {
            to.insert("items".into(), limits.into());
        }
    }
}

/// Inlining, schemars writes a field's limit over its type's. Both hold.
fn add_limit(schema: &mut Map, keyword: &str, limit: &Value) {
    let Some(own) = get_mut(schema, keyword) else {
        schema.insert(keyword.into(), limit.clone());
        return;
    };
    if keyword == "pattern" {
        if own != limit {
            add_part(schema, json!({"pattern": limit}));
        }
        return;
    }
    let own_is_larger = own.as_f64() > limit.as_f64();
    let own_is_tighter = if keyword.starts_with("min") { own_is_larger } else { !own_is_larger };
    if !own_is_tighter {
        *own = limit.clone();
    }
}

/// Puts the bounds that are `f32` back as they were written, and drops infinite ones, which
/// schemars writes as `null`.
pub(super) fn shorten_bounds(schema: &mut Map) {
    let is_bound = |keyword: &str| {
        matches!(keyword, "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum")
    };
    let mut has_infinite_bound = false;
    for (_, bound) in schema.iter_mut().filter(|(keyword, _)| is_bound(keyword)) {
        has_infinite_bound |= bound.is_null();
        shorten(bound);
    }
    if has_infinite_bound {
        schema.retain(|keyword, value| !(is_bound(keyword) && value.is_null()));
    }
}

pub(super) fn shorten(value: &mut Value) {
    let number = value.as_number().and_then(Number::of);
    if let Some(Number::Float(short)) = number.map(Number::as_written) {
        *value = short.into();
    }
}
