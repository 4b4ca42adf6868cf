//! The structure of arrays and objects.

use std::collections::HashSet;

use serde_json::Value;

use super::Reader;
use crate::schema::keywords::{get, is_in_place, list, properties, required};
use crate::schema::{Map, Origin, Outcome, slim};
use crate::shape::{Field, Null, Object, Rest, Shape};

pub(super) fn is_structural(keyword: &str) -> bool {
    matches!(
        keyword,
        "properties"
            | "required"
            | "patternProperties"
            | "additionalProperties"
            | "unevaluatedProperties"
            | "items"
            | "prefixItems"
            | "unevaluatedItems"
    )
}

impl<'a> Reader<'a, '_> {
    pub(super) fn array(&mut self, schema: &'a Map) -> Outcome<Shape> {
        let rest =
            match get(schema, "items").or_else(|| self.unevaluated(schema, "unevaluatedItems")) {
                Some(items) => self.boxed(items)?,
                None => &Shape::Any,
            };
        Ok(match list(schema, "prefixItems") {
            [] => Shape::Array(rest),
            first => Shape::Tuple(self.shapes(first)?, Some(rest)),
        })
    }

    /// An `unevaluated` keyword, where it means the same as its plain twin.
    fn unevaluated(&mut self, schema: &'a Map, keyword: &str) -> Option<&'a Value> {
        let value = get(schema, keyword)?;
        let shared = schema
            .keys()
            .any(|key| is_in_place(key) || matches!(key.as_str(), "$ref" | "contains"));
        if shared && *value != true && self.origin == Origin::Foreign {
            self.cannot_enforce(format!("`{keyword}`"), false);
            return None;
        }
        Some(value)
    }

    pub(super) fn object(&mut self, schema: &'a Map, is_root: bool) -> Outcome<Shape> {
        let keys = properties(schema).map(|(key, _)| key.as_str()).chain(required(schema));
        if keys.collect::<HashSet<_>>().len() > Object::MAX_FIELDS {
            return Err(format!("an object has over {} properties", Object::MAX_FIELDS));
        }
        let mut patterns = Vec::new();
        let mut complete = true;
        for (source, value) in
            get(schema, "patternProperties").and_then(Value::as_object).into_iter().flatten()
        {
            match self.pattern(source)? {
                Some(pattern) => patterns.push((pattern, self.shape(value)?)),
                None => complete = false,
            }
        }
        let extra = get(schema, "additionalProperties")
            .or_else(|| self.unevaluated(schema, "unevaluatedProperties"));
        // A nested object that lists no properties is one that takes any.
        let lists_keys =
            properties(schema).next().is_some() || is_root && get(schema, "properties").is_some();
        let rest = match extra {
            _ if !complete => Rest::Silent,
            Some(Value::Bool(false)) => Rest::Refused,
            Some(values) => Rest::Entry(&Shape::String, self.boxed(values)?),
            None if lists_keys && !self.overlaps => Rest::Unknown,
            None => Rest::Silent,
        };

        let mut unlisted: HashSet<_> = required(schema).collect();
        let mut fields = Vec::new();
        for (key, property) in properties(schema) {
            let mut field = Field::always(self.arena().str(key), self.shape(property)?);
            field.required = unlisted.remove(key.as_str());
            field.defaulted = !field.required
                && (self.origin == Origin::Derived || property.get("default").is_some());
            if self.origin == Origin::Derived
                && !field.required
                && property.as_object().is_some_and(slim::null_is_default)
            {
                field.null = Null::Absent;
            }
            fields.push(field);
        }
        for key in required(schema).filter(|key| unlisted.contains(key)) {
            let shape = match rest {
                _ if patterns
                    .iter()
                    .any(|(it, _)| tool_core_shared::is_match(it.table, key.as_bytes())) =>
                {
                    Shape::Any
                }
                Rest::Refused => Shape::Never,
                Rest::Entry(_, values) => *values,
                Rest::Unknown | Rest::Silent => Shape::Any,
            };
            fields.push(Field::always(self.arena().str(key), shape));
        }
        let alone = self.origin == Origin::Foreign && extra.is_some();
        let arena = self.arena();
        let object = Object {
            patterns: arena.slice(patterns),
            alone,
            ..Object::new(arena.slice(fields), rest)
        };
        Ok(Shape::Object(arena.one(object)))
    }

    /// An object that has these keys.
    pub(super) fn having<'k>(&mut self, keys: impl IntoIterator<Item = &'k str>) -> Shape {
        let arena = self.arena();
        let keys = keys.into_iter().take(Object::MAX_FIELDS);
        let fields = keys.map(|key| Field::always(arena.str(key), Shape::Any)).collect();
        let object = Object::new(arena.slice(fields), Rest::Silent);
        Shape::Object(arena.one(object))
    }
}
