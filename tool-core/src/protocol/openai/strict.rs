//! OpenAI's strict mode, in which every property is required and `null` stands for an absent one.

use std::collections::HashSet;

use serde_json::Value;

use crate::schema::keywords::{self, fixed_values, has_type, list, properties, required};
use crate::schema::nulls::{self, may_be_null};
use crate::schema::{Subset, Takes, make_strict};

const SUBSET: Subset = Subset {
    keywords: &[
        ("title", Takes::Any),
        ("format", Takes::OneOf(FORMATS)),
        ("pattern", Takes::Any),
        ("minLength", Takes::Any),
        ("maxLength", Takes::Any),
        ("minimum", Takes::Any),
        ("maximum", Takes::Any),
        ("exclusiveMinimum", Takes::Any),
        ("exclusiveMaximum", Takes::Any),
        ("multipleOf", Takes::Any),
        ("minItems", Takes::Any),
        ("maxItems", Takes::Any),
    ],
    required_first: false,
};

const FORMATS: &[&str] =
    &["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];

const MAX_LEVELS: usize = 10;
const MAX_PROPERTIES: usize = 5_000;
const MAX_ENUM_VALUES: usize = 1_000;
/// Of all names and fixed values.
const MAX_CHARACTERS: usize = 120_000;
/// An enum of more values than this is a large one.
const LARGE_ENUM_VALUES: usize = 250;
const MAX_LARGE_ENUM_CHARACTERS: usize = 15_000;

/// Rewrites a schema, and its examples to fit it. `free_form` is as for [`make_strict`].
pub(super) fn rewrite(
    schema: &mut Value,
    examples: &mut [Value],
    free_form: bool,
) -> Result<(), String> {
    make_strict(schema, &SUBSET, free_form, crate::schema::OR_REMOVE_STRICT)?;
    check_sizes(schema)?;
    for example in examples {
        if let Some(filled) = with_nulls(schema, example) {
            *example = filled;
        }
    }
    require_every_property(schema, "")
}

fn require_every_property(schema: &mut Value, path: &str) -> Result<(), String> {
    let Value::Object(schema) = schema else { return Ok(()) };
    let needed: HashSet<String> = required(schema).map(Into::into).collect();
    if let Some(Value::Object(members)) = schema.get_mut("properties") {
        for (key, property) in members.iter_mut() {
            let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
            require_every_property(property, &path)?;
            if !needed.contains(key) {
                check_null_is_free(property, &path)?;
                allow_null(property);
            }
        }
        let keys = Value::from_iter(members.keys().cloned());
        schema.insert("required".into(), keys);
    }
    for (keyword, value) in schema.iter_mut().filter(|(keyword, _)| *keyword != "properties") {
        for child in keywords::under_mut(keyword, value) {
            require_every_property(child, path)?;
        }
    }
    Ok(())
}

/// In `assignee: Option<Option<String>>`, absent keeps the value and `null` clears it. A model that
/// must send the key would clear it by default.
fn check_null_is_free(optional: &Value, path: &str) -> Result<(), String> {
    if may_be_null(optional) {
        return Err(format!(
            "`{path}` may be left out or be `null`, and OpenAI's strict mode has only `null` for \
             both; give that meaning a value of its own, such as an enum's variant, or remove `strict`"
        ));
    }
    Ok(())
}

fn allow_null(schema: &mut Value) {
    let Value::Object(schema) = schema else { return };
    // A list of types beside `enum` is refused by some servers that take this form.
    if fixed_values(schema).is_some() || schema.contains_key("anyOf") {
        nulls::add_arm(schema);
    } else {
        nulls::add_type(schema);
    }
}

/// An example with `null` for each key that it leaves out, or `None` if it has another structure
/// than `schema`. That is enough to find the arm of a union, since the example is known to fit one.
fn with_nulls(schema: &Value, example: &Value) -> Option<Value> {
    if let Some(arms) = schema["anyOf"].as_array() {
        return arms.iter().find_map(|arm| with_nulls(arm, example));
    }
    match example {
        Value::Object(given) => {
            let listed = schema["properties"].as_object()?;
            let has_required = required(schema.as_object()?).all(|key| given.contains_key(key));
            if !has_required || !given.keys().all(|key| listed.contains_key(key)) {
                return None;
            }
            let members = listed.iter().map(|(key, property)| match given.get(key) {
                Some(value) => Some((key.clone(), with_nulls(property, value)?)),
                None => Some((key.clone(), Value::Null)),
            });
            members.collect()
        }
        Value::Array(items) => {
            let item_schema = schema.get("items")?;
            items.iter().map(|item| with_nulls(item_schema, item)).collect()
        }
        Value::Null => may_be_null(schema).then_some(Value::Null),
        scalar => {
            let members = schema.as_object()?;
            let types: &[&str] = match scalar {
                Value::Bool(_) => &["boolean"],
                Value::String(_) => &["string"],
                _ => &["integer", "number"],
            };
            let fits = match fixed_values(members) {
                None => types.iter().any(|name| has_type(members, name)),
                Some(values) => values.contains(scalar),
            };
            fits.then(|| scalar.clone())
        }
    }
}

fn check_sizes(schema: &Value) -> Result<(), String> {
    let mut property_count = 0;
    let mut enum_values = 0;
    let mut characters = 0;
    let mut large_enum_characters = 0;
    keywords::visit(schema, &mut |schema| {
        let value_characters: usize =
            fixed_values(schema).unwrap_or_default().iter().map(characters_of).sum();
        property_count += properties(schema).count();
        enum_values += list(schema, "enum").len();
        characters += properties(schema).map(|(key, _)| key.chars().count()).sum::<usize>();
        characters += value_characters;
        if list(schema, "enum").len() > LARGE_ENUM_VALUES {
            large_enum_characters = large_enum_characters.max(value_characters);
        }
    });
    let sizes = [
        ("levels of objects", levels(schema), MAX_LEVELS),
        ("properties", property_count, MAX_PROPERTIES),
        ("enum values", enum_values, MAX_ENUM_VALUES),
        ("characters of names and values", characters, MAX_CHARACTERS),
        ("characters in one large enum", large_enum_characters, MAX_LARGE_ENUM_CHARACTERS),
    ];
    match sizes.into_iter().find(|(_, count, most)| count > most) {
        Some((unit, count, most)) => Err(format!(
            "its schema has {count} {unit}, and OpenAI's strict mode takes {most}; make it \
             smaller, or remove `strict`"
        )),
        None => Ok(()),
    }
}

fn characters_of(value: &Value) -> usize {
    value.as_str().map_or_else(|| value.to_string().len(), |text| text.chars().count())
}

fn levels(schema: &Value) -> usize {
    let Value::Object(schema) = schema else { return 0 };
    let children = schema.iter().flat_map(|(keyword, value)| keywords::under(keyword, value));
    usize::from(schema.contains_key("properties")) + children.map(levels).max().unwrap_or(0)
}
