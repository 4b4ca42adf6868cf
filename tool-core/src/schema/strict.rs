//! Rewrites a slim schema in the subset that a strict mode takes.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::Map;
use super::alternatives::alternatives;
use super::keywords::{
    combine, describe, get, has_combinator, has_type, is_annotation, is_plain_union, list,
    properties, required, text,
};
use super::subset::{Construct, Subset, is_scalar};

/// The last advice for a tool, which unlike an output type need not be strict.
pub(crate) const OR_REMOVE_STRICT: &str = ", or remove `strict`";

/// Shared fields are copied into each branch of a union, which can multiply a schema.
const MOST_SUBSCHEMAS: usize = 100_000;

/// With `free_form`, a nested object that lists no properties may hold any, as a map does.
/// `last_advice` ends the error for what cannot be expressed.
pub(crate) fn make_strict(
    schema: &mut Value,
    subset: &Subset,
    free_form: bool,
    last_advice: &str,
) -> Result<(), String> {
    Rewriter { subset, free_form, last_advice, visited: 0 }.rewrite(schema, "")
}

struct Rewriter<'a> {
    subset: &'a Subset,
    free_form: bool,
    last_advice: &'a str,
    visited: usize,
}

impl Rewriter<'_> {
    fn rewrite(&mut self, value: &mut Value, path: &str) -> Result<(), String> {
        self.visited += 1;
        if self.visited > MOST_SUBSCHEMAS {
            return Err("the strict schema would be too large".into());
        }
        let Value::Object(schema) = value else { return Err(self.error(Construct::Untyped, path)) };
        // Slimming leaves a reference only where a type holds itself.
        if get(schema, "$ref").is_some() {
            return Err(self.error(Construct::Recursion, path));
        }
        split_union(schema)?;
        self.check_value(schema, path)?;
        self.rewrite_tuple(schema, path)?;
        if has_type(schema, "object") {
            self.close_object(schema, path)?;
        }
        if has_type(schema, "array") && get(schema, "items").is_none() {
            return Err(self.error(Construct::Untyped, path));
        }
        self.move_into_description(schema);
        self.rewrite_children(schema, path)
    }

    fn error(&self, construct: Construct, path: &str) -> String {
        let cause = construct.explain(if path.is_empty() { "input" } else { path });
        format!("{}{}", cause.as_str(), self.last_advice)
    }

    fn check_value(&self, schema: &Map, path: &str) -> Result<(), String> {
        let typing = ["type", "anyOf", "enum", "const"];
        if !typing.iter().any(|keyword| get(schema, keyword).is_some()) {
            return Err(self.error(Construct::Untyped, path));
        }
        if !list(schema, "enum").iter().chain(get(schema, "const")).all(is_scalar) {
            return Err(format!(
                "`{path}` has a fixed array or object, which strict mode cannot express"
            ));
        }
        if text(schema, "pattern").is_some_and(tool_core_shared::has_lookaround) {
            return Err(self.error(Construct::Lookaround, path));
        }
        Ok(())
    }

    /// Makes an array of a tuple whose items have one type.
    fn rewrite_tuple(&mut self, schema: &mut Map, path: &str) -> Result<(), String> {
        let Some(Value::Array(mut items)) = schema.shift_remove("prefixItems") else {
            return Ok(());
        };
        let differ = |items: &[Value]| items.iter().any(|item| *item != items[0]);
        if let Some(rest) = get(schema, "items").filter(|rest| **rest != false) {
            items.push(rest.clone());
        } else if differ(&items) {
            // `(u8, u16)` differs only in bounds, which end up in the descriptions.
            items.iter_mut().try_for_each(|item| self.rewrite(item, path))?;
            describe(schema, &take_descriptions(&mut items));
        }
        if differ(&items) {
            return Err(self.error(Construct::MixedTuple, path));
        }
        schema.extend(items.pop().map(|item| ("items".into(), item)));
        Ok(())
    }

    fn close_object(&self, schema: &mut Map, path: &str) -> Result<(), String> {
        let is_map =
            match get(schema, "additionalProperties").or(get(schema, "unevaluatedProperties")) {
                Some(rest) => *rest != false,
                None => self.free_form && !path.is_empty() && properties(schema).next().is_none(),
            };
        if is_map || get(schema, "patternProperties").is_some() {
            return Err(self.error(Construct::Map, path));
        }
        let required: HashSet<String> = required(schema).map(Into::into).collect();
        if let Value::Object(properties) = schema.entry("properties").or_insert(json!({})) {
            if let Some(unlisted) =
                required.iter().filter(|key| !properties.contains_key(*key)).min()
            {
                return Err(self.error(Construct::Untyped, &child_path(path, unlisted)));
            }
            if self.subset.required_first {
                let (mut first, last): (Map, Map) = std::mem::take(properties)
                    .into_iter()
                    .partition(|(key, _)| required.contains(key));
                first.extend(last);
                *properties = first;
            }
        }
        schema.shift_remove("unevaluatedProperties");
        schema.insert("additionalProperties".into(), false.into());
        Ok(())
    }

    fn move_into_description(&self, schema: &mut Map) {
        let mut sentences = Vec::new();
        schema.retain(|keyword, value| {
            let is_kept = self.subset.takes(keyword, value);
            if !is_kept {
                sentences.extend(sentence(keyword, value));
            }
            is_kept
        });
        describe(schema, &sentences.join(" "));
    }

    fn rewrite_children(&mut self, schema: &mut Map, path: &str) -> Result<(), String> {
        for (keyword, value) in schema {
            match (keyword.as_str(), value) {
                ("items", item) => self.rewrite(item, path)?,
                ("anyOf", Value::Array(branches)) => {
                    branches.iter_mut().try_for_each(|branch| self.rewrite(branch, path))?;
                }
                ("properties", Value::Object(children)) => {
                    for (key, child) in children {
                        self.rewrite(child, &child_path(path, key))?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn child_path(path: &str, key: &str) -> String {
    if path.is_empty() { key.into() } else { format!("{path}.{key}") }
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
fn split_union(schema: &mut Map) -> Result<(), String> {
    let has_combinator = has_combinator(schema);
    let has_enum_of_types = !list(schema, "type").is_empty() && get(schema, "enum").is_some();
    if is_plain_union(schema) || !has_combinator && !has_enum_of_types {
        return Ok(());
    }
    let (annotations, mut rest): (Map, Map) =
        std::mem::take(schema).into_iter().partition(|(keyword, _)| is_annotation(keyword));
    let mut branches = if has_combinator {
        alternatives(rest)?
    } else {
        // The values say what their types are.
        rest.shift_remove("type");
        vec![rest]
    };
    match &mut branches[..] {
        [] => {
            let cause = "a part of the schema allows no value, which strict mode cannot express";
            return Err(cause.into());
        }
        [only] => *schema = std::mem::take(only),
        _ => drop(schema.insert("anyOf".into(), json!(branches))),
    }
    combine(schema, annotations);
    Ok(())
}

/// A keyword in words, or `None` if it tells the model nothing.
fn sentence(keyword: &str, value: &Value) -> Option<String> {
    let count =
        |lead, unit| format!("{lead} {value} {unit}{}.", if *value == 1 { "" } else { "s" });
    let text = value.as_str().unwrap_or_default();
    Some(match keyword {
        "$defs" | "$id" | "$comment" | "readOnly" | "writeOnly" => return None,
        "uniqueItems" | "deprecated" if *value == false => return None,
        "format" => format!("Format: {text}."),
        "pattern" => format!("Must match the pattern `{text}`."),
        "minimum" => format!("At least {value}."),
        "maximum" => format!("At most {value}."),
        "exclusiveMinimum" => format!("More than {value}."),
        "exclusiveMaximum" => format!("Less than {value}."),
        "multipleOf" => format!("A multiple of {value}."),
        "minLength" => count("At least", "character"),
        "maxLength" => count("At most", "character"),
        "minItems" => count("At least", "item"),
        "maxItems" => count("At most", "item"),
        "minProperties" => count("At least", "key"),
        "maxProperties" => count("At most", "key"),
        "uniqueItems" => "No item may repeat.".into(),
        "default" => format!("Default: {value}."),
        "deprecated" => "Deprecated.".into(),
        "examples" => format!("Examples: {value}."),
        "not" if value.get("const").is_some() => format!("Not {}.", value["const"]),
        _ => format!("{keyword}: {value}."),
    })
}
