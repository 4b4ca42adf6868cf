//! The part of JSON Schema that one vendor's strict mode takes, as data.

use serde_json::Value;

use super::Map;
use super::keywords::{
    fixed_values, get, has_type, is_annotation, is_definitions, list, required, types, under,
};
use crate::text::Text;

/// Every strict mode takes these keywords, in the forms that `Subset::check` allows.
const STRUCTURE: [&str; 9] = [
    "type",
    "properties",
    "required",
    "additionalProperties",
    "items",
    "enum",
    "const",
    "anyOf",
    "description",
];

pub(crate) struct Subset {
    /// What it takes beyond `STRUCTURE`. Rewriting moves any other into the description.
    pub(crate) keywords: &'static [(&'static str, Takes)],
    /// Whether an object's required properties are listed before the others.
    pub(crate) required_first: bool,
}

/// Which values of a keyword a subset takes.
pub(crate) enum Takes {
    Any,
    OneOf(&'static [&'static str]),
    AtMost(u64),
    Text(fn(&str) -> bool),
}

/// Something in a type or a schema that strict mode has no words for, and that a description cannot
/// stand in for. OpenAI takes recursion, but a tool is strict only if Claude takes it too.
#[derive(Clone, Copy)]
pub(crate) enum Construct {
    Map,
    Untyped,
    Recursion,
    MixedTuple,
    Lookaround,
}

impl Construct {
    /// Says that the value at `path` is this, and what to write instead.
    pub(crate) const fn explain(self, path: &str) -> Text {
        let what = match self {
            Construct::Map => "a map",
            Construct::Untyped => "an untyped value",
            Construct::Recursion => "recursive",
            Construct::MixedTuple => "a tuple of different types",
            Construct::Lookaround => "a pattern with lookaround or a backreference",
        };
        let advice = match self {
            Construct::Map => "use a list of structs with a key and a value",
            Construct::Untyped => "give it a type",
            Construct::Recursion => "use a flat list whose items refer to each other by id",
            Construct::MixedTuple => "use a struct with named fields",
            Construct::Lookaround => "rewrite the pattern without it",
        };
        Text::of(&["`", path, "` is ", what, ", which strict mode cannot express; ", advice])
    }
}

impl Subset {
    /// Whether the keyword may be sent with this value.
    pub(super) fn takes(&self, keyword: &str, value: &Value) -> bool {
        match self.keywords.iter().find(|(listed, _)| *listed == keyword) {
            None if keyword == "additionalProperties" => *value == false,
            None => STRUCTURE.contains(&keyword),
            Some((_, Takes::Any)) => true,
            Some((_, Takes::OneOf(texts))) => texts.iter().any(|text| value == text),
            Some((_, Takes::AtMost(most))) => value.as_u64().is_some_and(|count| count <= *most),
            Some((_, Takes::Text(takes))) => value.as_str().is_some_and(takes),
        }
    }

    /// Sees that a valid schema needs no rewriting.
    pub(crate) fn check(&self, schema: &Value) -> Result<(), String> {
        const TYPING: [&str; 6] = ["type", "enum", "const", "anyOf", "allOf", "$ref"];
        const UNTYPED: &str = "strict mode needs a type for every value";
        let schema = schema.as_object().ok_or(UNTYPED)?;
        for (keyword, value) in schema {
            self.check_keyword(keyword, value)?;
        }
        let has = |keyword: &str| get(schema, keyword).is_some();
        let cause = if !TYPING.into_iter().any(has) {
            UNTYPED
        } else if has_type(schema, "object") && !is_closed(schema) {
            "strict mode needs `\"additionalProperties\": false` on every object"
        } else if has("anyOf") && (has("type") || has("properties")) {
            "strict mode does not take `anyOf` beside `type` or `properties`"
        } else if has("enum") && !list(schema, "type").is_empty() {
            "strict mode does not take `enum` beside a list of types"
        } else {
            return check_all_of(list(schema, "allOf"));
        };
        Err(cause.into())
    }

    fn check_keyword(&self, keyword: &str, value: &Value) -> Result<(), String> {
        let is_taken = match keyword {
            "properties" | "$defs" | "definitions" | "anyOf" | "allOf" | "items" => {
                return under(keyword, value).try_for_each(|child| self.check(child));
            }
            "$schema" => true,
            "$ref" => value.as_str().is_some_and(is_top_level_definition),
            "const" => is_scalar(value),
            "enum" => value.as_array().is_some_and(|values| values.iter().all(is_scalar)),
            _ => self.takes(keyword, value),
        };
        if is_taken {
            return Ok(());
        }
        let mut cause = Text::of(&["strict mode does not take this schema's "]);
        Err(cause.quoted(keyword.as_bytes()).as_str().into())
    }
}

pub(super) fn is_scalar(value: &Value) -> bool {
    !value.is_array() && !value.is_object()
}

fn is_closed(schema: &Map) -> bool {
    get(schema, "additionalProperties").is_some_and(|rest| *rest == false)
}

/// `#/$defs/Name` is one, and `#/properties/from` is not.
fn is_top_level_definition(reference: &str) -> bool {
    let steps: Vec<_> = reference.split('/').collect();
    matches!(steps[..], ["#", section, _] if is_definitions(section))
}

/// The API merges the members of an `allOf`, which it cannot do if they conflict or hold others.
fn check_all_of(members: &[Value]) -> Result<(), String> {
    const MOST_MEMBERS: usize = 1024;
    if members.len() < 2 {
        return Ok(());
    }
    if members.len() > MOST_MEMBERS {
        return Err(format!("an `allOf` has over {MOST_MEMBERS} members"));
    }
    for (index, member) in members.iter().enumerate() {
        let nested = ["$ref", "anyOf", "allOf"].into_iter().find(|key| member.get(key).is_some());
        if let Some(keyword) = nested {
            return Err(format!(
                "strict mode does not take `{keyword}` in one of several members of `allOf`"
            ));
        }
        let mut conflicts = members[..index].iter().filter_map(|other| conflict(other, member));
        if let Some(keyword) = conflicts.next() {
            return Err(format!(
                "strict mode does not take an `allOf` that conflicts on `{keyword}`"
            ));
        }
    }
    Ok(())
}

/// A keyword on which two schemas of one value disagree.
fn conflict<'a>(left: &'a Value, right: &'a Value) -> Option<&'a str> {
    let left = left.as_object()?;
    let right = right.as_object()?;
    if forbids_required_key(left, right) || forbids_required_key(right, left) {
        return Some("required");
    }
    if let Some(left_values) = fixed_values(left)
        && let Some(right_values) = fixed_values(right)
        && !left_values.iter().any(|value| right_values.contains(value))
    {
        return Some(if get(left, "const").is_some() { "const" } else { "enum" });
    }
    left.iter().find_map(|(keyword, left_value)| {
        let right_value = get(right, keyword)?;
        match keyword.as_str() {
            "required" | "enum" | "minItems" => None,
            "type" => (!types(left).any(|name| allows_type(right, name))).then_some("type"),
            "items" => conflict(left_value, right_value),
            "properties" => left_value
                .as_object()?
                .iter()
                .find_map(|(key, property)| conflict(property, right_value.get(key)?)),
            other => (!is_annotation(other) && left_value != right_value).then_some(other),
        }
    })
}

fn forbids_required_key(closed: &Map, other: &Map) -> bool {
    let is_listed = |key| get(closed, "properties").is_some_and(|listed| listed.get(key).is_some());
    is_closed(closed) && !required(other).all(is_listed)
}

/// Whether some value of the type `name` has a type that `schema` lists.
fn allows_type(schema: &Map, name: &str) -> bool {
    match name {
        "integer" | "number" => has_type(schema, "integer") || has_type(schema, "number"),
        _ => has_type(schema, name),
    }
}
