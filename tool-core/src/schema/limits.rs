//! Brings back the constraints that schemars widens, or leaves off a `$ref`.
//!
//! With references it keeps both a field's doc and its type's, but not the field's constraints.
//! Inlining, it keeps the constraints but only the field's doc. So a type that needs both is
//! generated both ways.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::Map;
use super::keywords::{get, get_mut, is_definitions, nullable_arm, text, under, under_mut};
use super::references::resolve;
use crate::json::Number;

const LIMITS: [&str; 7] =
    ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern"];

/// `limited` is the same type as schemars inlines it.
pub(super) fn restore(schema: &mut Value, limited: &Value) {
    let before = schema.clone();
    let mut copier = Copier { before: &before, limited, seen: HashSet::new(), queue: Vec::new() };
    copier.copy(schema, limited, true);
    while let Some((reference, source)) = copier.queue.pop() {
        if let Some(definition) = schema.pointer_mut(&reference[1..]) {
            copier.copy(definition, source, false);
        }
    }
}

struct Copier<'a> {
    before: &'a Value,
    limited: &'a Value,
    seen: HashSet<String>,
    /// Definitions still to do, each with one of its inlined uses.
    queue: Vec<(String, &'a Value)>,
}

impl<'a> Copier<'a> {
    /// `own` is false for a definition, since the limits at the top of `from` belong to one use.
    fn copy(&mut self, to: &mut Value, mut from: &'a Value, own: bool) {
        let Value::Object(to) = to else { return };
        if let Some(arm) =
            from.as_object().and_then(nullable_arm).filter(|_| nullable_arm(to).is_some())
        {
            from = arm;
        }
        if nullable_arm(to).is_some() {
            return self.copy(&mut to["anyOf"][0], from, own);
        }
        if let Some(Ok(target)) = from["$ref"].as_str().map(|it| resolve(self.limited, it)) {
            from = target;
        }
        let Value::Object(source) = from else { return };
        let reference = text(to, "$ref").map(str::to_owned);
        let target = reference.as_deref().and_then(|it| resolve(self.before, it).ok());
        if own {
            copy_limits(to, source, target.unwrap_or(&Value::Null));
        }
        if let Some(reference) = reference.filter(|it| self.seen.insert(it.clone())) {
            self.queue.push((reference, from));
        }
        for (keyword, value) in to.iter_mut().filter(|(keyword, _)| !is_definitions(keyword)) {
            let twins = get(source, keyword).into_iter().flat_map(|twin| under(keyword, twin));
            for (child, twin) in under_mut(keyword, value).zip(twins) {
                self.copy(child, twin, own || keyword != "items");
            }
        }
    }
}

/// Copies the limits that `to` lacks and that the definition it refers to lacks too.
fn copy_limits(to: &mut Map, from: &Map, definition: &Value) {
    for keyword in LIMITS {
        let Some(limit) = get(from, keyword).filter(|it| definition[keyword] != **it) else {
            continue;
        };
        // Inlining, schemars writes a field's limit over its type's. Both hold.
        match get(to, keyword).filter(|own| *own != limit) {
            Some(_) if keyword == "pattern" => {
                if let Value::Array(parts) = to.entry("allOf").or_insert(json!([])) {
                    parts.push(json!({"pattern": limit}));
                }
            }
            Some(own) if (own.as_f64() > limit.as_f64()) == keyword.starts_with("min") => {}
            _ => drop(to.insert(keyword.into(), limit.clone())),
        }
    }
    if let (Some(Value::Object(items)), None) = (get(from, "items"), get_mut(to, "items")) {
        let mut limits = Map::new();
        copy_limits(&mut limits, items, &definition["items"]);
        if !limits.is_empty() {
            to.insert("items".into(), limits.into());
        }
    }
}

/// Puts the bounds that are `f32` back as they were written, and drops infinite ones, which
/// schemars writes as `null`.
pub(super) fn shorten_bounds(schema: &mut Map) {
    for keyword in ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"] {
        match get_mut(schema, keyword) {
            Some(Value::Null) => drop(schema.shift_remove(keyword)),
            Some(bound) => shorten(bound),
            None => {}
        }
    }
}

pub(super) fn shorten(value: &mut Value) {
    if let Some(Number::Float(short)) =
        value.as_number().and_then(Number::of).map(Number::as_written)
    {
        *value = short.into();
    }
}

impl Number {
    /// `0.7f32` widens to 0.699999988079071, which as a maximum refuses 0.7. This gives back the
    /// decimal, of the six digits at most that an `f32` keeps.
    pub const fn as_written(self) -> Number {
        let Number::Float(wide) = self else { return self };
        let mut scale = 10.0;
        while wide as f32 as f64 == wide && (wide * scale).abs() < 1e6 {
            let short = (wide * scale).round() / scale;
            if short as f32 == wide as f32 {
                return Number::Float(short);
            }
            scale *= 10.0;
        }
        self
    }
}
