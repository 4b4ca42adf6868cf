//! Rewrites a slim schema in the subset that strict mode takes.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::alternatives::alternatives;
use super::keywords::{
    COMBINATORS, describe, get, has_type, is_annotation, list, properties, required, text, visit,
};
use super::{Map, Outcome};
use crate::lint::budget::Budget;
use crate::lint::strict::Unsayable;

const FORMATS: [&str; 10] =
    ["date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid"];

/// What a schema spends, as it is sent.
pub(crate) fn budget(schema: &Value) -> Budget {
    let mut spent = Budget::NONE;
    visit(schema, &mut |schema| {
        let required: HashSet<_> = required(schema).collect();
        spent.optional +=
            properties(schema).filter(|(key, _)| !required.contains(key.as_str())).count();
        spent.unions +=
            usize::from(get(schema, "anyOf").is_some() || !list(schema, "type").is_empty());
    });
    spent
}

/// With `free_form`, a nested object that lists no properties may hold any, as a map does.
pub(crate) fn make_strict(schema: &mut Value, free_form: bool) -> Outcome {
    Strict { free_form, room: 100_000 }.schema(schema, "")
}

struct Strict {
    free_form: bool,
    /// Shared fields are copied into each branch, which can multiply a schema.
    room: usize,
}

impl Strict {
    fn schema(&mut self, value: &mut Value, path: &str) -> Outcome {
        let cannot = |what: Unsayable| {
            Err(what.explain(if path.is_empty() { "input" } else { path }).as_str().to_owned())
        };
        self.room = self.room.checked_sub(1).ok_or("the strict schema would be too large")?;
        let Value::Object(schema) = value else { return cannot(Unsayable::Untyped) };
        if get(schema, "$ref").is_some() {
            return cannot(Unsayable::Recursion);
        }
        split_union(schema)?;
        if !["type", "anyOf", "enum", "const"].iter().any(|key| get(schema, key).is_some()) {
            return cannot(Unsayable::Untyped);
        }
        if list(schema, "enum")
            .iter()
            .chain(get(schema, "const"))
            .any(|it| it.is_array() || it.is_object())
        {
            return Err(format!(
                "`{path}` has a fixed array or object, which strict mode cannot express"
            ));
        }
        if let Some(pattern) =
            text(schema, "pattern").filter(|it| !tool_core_shared::fits_strict(it))
            && let Err(tool_core_shared::Error::Unsupported(_)) =
                tool_core_shared::compile(pattern, 0)
        {
            return cannot(Unsayable::Lookaround);
        }
        if let Some(Value::Array(mut items)) = schema.shift_remove("prefixItems") {
            let rest = get(schema, "items").filter(|rest| **rest != false).cloned();
            let (listed, differ) =
                (items.len(), |all: &[Value]| all.iter().any(|it| *it != all[0]));
            items.extend(rest);
            if differ(&items) && items.len() == listed {
                items.iter_mut().try_for_each(|item| self.schema(item, path))?;
                describe(schema, &take_descriptions(&mut items));
            }
            if differ(&items) {
                return cannot(Unsayable::MixedTuple);
            }
            schema.extend(items.pop().map(|item| ("items".into(), item)));
        }
        if has_type(schema, "object") {
            let rest = get(schema, "additionalProperties").or(get(schema, "unevaluatedProperties"));
            let unlisted =
                self.free_form && !path.is_empty() && properties(schema).next().is_none();
            if rest.map_or(unlisted, |rest| *rest != false)
                || get(schema, "patternProperties").is_some()
            {
                return cannot(Unsayable::Map);
            }
            let listed = get(schema, "properties");
            if required(schema).any(|key| listed.is_none_or(|it| it.get(key).is_none())) {
                return cannot(Unsayable::Untyped);
            }
            close(schema);
        }
        if has_type(schema, "array") && get(schema, "items").is_none() {
            return cannot(Unsayable::Untyped);
        }
        move_into_description(schema);
        for (keyword, value) in schema {
            match (keyword.as_str(), value) {
                ("items", item) => self.schema(item, path)?,
                ("anyOf", Value::Array(arms)) => {
                    arms.iter_mut().try_for_each(|it| self.schema(it, path))?
                }
                ("properties", Value::Object(properties)) => {
                    for (key, property) in properties {
                        let dot = if path.is_empty() { "" } else { "." };
                        self.schema(property, &format!("{path}{dot}{key}"))?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// What tells the items of a tuple apart, for the tuple's own description.
fn take_descriptions(items: &mut [Value]) -> String {
    let lines = items.iter_mut().zip(1..).filter_map(|(item, number)| {
        let text = item.as_object_mut()?.shift_remove("description")?;
        Some(format!("- Item {number}: {}", text.as_str()?.replace('\n', "\n  ")))
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Leaves `anyOf` as the only combinator, with nothing but annotations beside it.
fn split_union(schema: &mut Map) -> Outcome {
    let combined = COMBINATORS.iter().any(|key| get(schema, key).is_some());
    let is_plain = schema.keys().all(|key| key == "anyOf" || is_annotation(key));
    let listed_types = !list(schema, "type").is_empty() && get(schema, "enum").is_some();
    if is_plain || !combined && !listed_types {
        return Ok(());
    }
    let (notes, mut rest): (Map, Map) =
        std::mem::take(schema).into_iter().partition(|(key, _)| is_annotation(key));
    let mut arms = if combined {
        alternatives(rest)?
    } else {
        // The values say what their types are.
        rest.shift_remove("type");
        vec![rest]
    };
    if arms.is_empty() {
        return Err("a part of the schema allows no value, which strict mode cannot express".into());
    } else if let [only] = &mut arms[..] {
        *schema = std::mem::take(only);
    } else {
        schema.insert("anyOf".into(), json!(arms));
    }
    super::keywords::combine(schema, notes);
    Ok(())
}

/// Refuses other keys, and lists required ones first: an optional one before them can be lost.
fn close(schema: &mut Map) {
    let required: HashSet<String> = required(schema).map(Into::into).collect();
    if let Value::Object(properties) = schema.entry("properties").or_insert(json!({})) {
        let (mut first, last): (Map, Map) =
            std::mem::take(properties).into_iter().partition(|(key, _)| required.contains(key));
        first.extend(last);
        *properties = first;
    }
    schema.shift_remove("unevaluatedProperties");
    schema.insert("additionalProperties".into(), false.into());
}

fn move_into_description(schema: &mut Map) {
    let mut sentences = Vec::new();
    schema.retain(|keyword, value| {
        let count =
            |lead, unit| format!("{lead} {value} {unit}{}.", if *value == 1 { "" } else { "s" });
        sentences.push(match (keyword.as_str(), value.as_str().unwrap_or_default()) {
            ("type" | "properties" | "required" | "additionalProperties" | "items" | "enum", _)
            | ("const" | "anyOf" | "default" | "title" | "description", _) => return true,
            ("format", format) if FORMATS.contains(&format) => return true,
            ("pattern", pattern) if tool_core_shared::fits_strict(pattern) => return true,
            ("minItems", _) if *value == 0 || *value == 1 => return true,
            // Definitions are left only by recursion, which is refused where it is used.
            ("$defs" | "$id" | "$comment" | "readOnly" | "writeOnly", _) => return false,
            ("uniqueItems" | "deprecated", _) if *value == false => return false,
            ("format", format) => format!("Format: {format}."),
            ("pattern", pattern) => format!("Must match the pattern `{pattern}`."),
            ("minimum", _) => format!("At least {value}."),
            ("maximum", _) => format!("At most {value}."),
            ("exclusiveMinimum", _) => format!("More than {value}."),
            ("exclusiveMaximum", _) => format!("Less than {value}."),
            ("multipleOf", _) => format!("A multiple of {value}."),
            ("minLength", _) => count("At least", "character"),
            ("maxLength", _) => count("At most", "character"),
            ("minItems", _) => count("At least", "item"),
            ("maxItems", _) => count("At most", "item"),
            ("minProperties", _) => count("At least", "key"),
            ("maxProperties", _) => count("At most", "key"),
            ("uniqueItems", _) => "No item may repeat.".into(),
            ("deprecated", _) => "Deprecated.".into(),
            ("examples", _) => format!("Examples: {value}."),
            ("not", _) if value.get("const").is_some() => format!("Not {}.", value["const"]),
            _ => format!("{keyword}: {value}."),
        });
        false
    });
    describe(schema, &sentences.join(" "));
}
