//! The 2020-12 meta-schema, which the API holds every schema to.

use serde_json::Value;

use super::keywords::{Holds, all_differ, holds, text, visit};
use super::{Outcome, references};
use crate::json::{Document, ParseError};
use crate::text::Text;

pub(crate) fn validate(root: &Value) -> Outcome {
    // Before anything recurses into it.
    match Document::of(root) {
        Err(ParseError::TooDeep) => return Err(references::too_deep()),
        Err(_) => return Err("the schema is over 4 MiB".into()),
        Ok(_) => {}
    }
    let (mut problem, mut refers, mut rebased) = (None, false, false);
    visit(root, &mut |schema| {
        refers |= text(schema, "$ref").is_some();
        rebased |= text(schema, "$id").is_some()
            && !root.as_object().is_some_and(|it| std::ptr::eq(it, schema));
        for (keyword, value) in schema {
            if let (None, Some(form)) = (&problem, wrong_form(keyword, value)) {
                let mut message = Text::of(&["the schema is not JSON Schema 2020-12: "]);
                message.quoted(keyword.as_bytes()).all(&[" must be ", form]);
                problem = Some(message.as_str().to_owned());
            }
            if problem.is_none() && matches!(keyword.as_str(), "$dynamicRef" | "$recursiveRef") {
                problem = Some(format!(
                    "the schema has a `{keyword}`, which is not followed; use `$ref`"
                ));
            }
        }
    });
    if refers && rebased {
        return Err("a nested `$id` changes where the schema's references lead; remove it".into());
    }
    problem.map_or(Ok(()), Err)
}

/// Slimming drops `$schema`, and any other dialect may give the keywords meanings of its own.
pub(super) fn known_dialect(root: &Value) -> Outcome {
    match root["$schema"].as_str().map(|uri| uri.split('/').nth(2)) {
        None | Some(Some("json-schema.org" | "spec.openapis.org")) => Ok(()),
        _ => Err("the schema's `$schema` names an unknown dialect; remove it".into()),
    }
}

/// What the keyword's value must be, if it is not.
fn wrong_form(keyword: &str, value: &Value) -> Option<&'static str> {
    let is_schema = |value: &Value| value.is_object() || value.is_boolean();
    let is_type = |value: &Value| {
        let name = value.as_str().unwrap_or_default();
        ["null", "boolean", "integer", "number", "string", "array", "object"].contains(&name)
    };
    let list = value.as_array();
    let (fits, form) = match (holds(keyword), keyword) {
        (Some(Holds::One), _) => (is_schema(value), "one schema"),
        (Some(Holds::List), _) => {
            (list.is_some_and(|it| !it.is_empty() && it.iter().all(is_schema)), "a list of schemas")
        }
        (Some(Holds::Named), _) => {
            (value.as_object().is_some_and(|it| it.values().all(is_schema)), "an object of schemas")
        }
        (_, "type") => (
            is_type(value)
                || is_names(value)
                    && list.is_some_and(|it| !it.is_empty() && it.iter().all(is_type)),
            "the name of a JSON type, or a list of them",
        ),
        (_, "required") => (is_names(value), "a list of different names"),
        (_, "dependentRequired") => (
            value.as_object().is_some_and(|it| it.values().all(is_names)),
            "an object of lists of names",
        ),
        (_, "enum" | "examples") => (list.is_some(), "a list"),
        (_, "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum") => {
            (value.is_number(), "a number")
        }
        (_, "multipleOf") => (value.as_f64().is_some_and(|it| it > 0.0), "a number above 0"),
        (
            _,
            "minLength" | "maxLength" | "minItems" | "maxItems" | "minProperties" | "maxProperties",
        )
        | (_, "minContains" | "maxContains") => (
            value.as_f64().is_some_and(|it| it >= 0.0 && it.fract() == 0.0),
            "an integer of at least 0",
        ),
        (_, "uniqueItems" | "deprecated" | "readOnly" | "writeOnly") => {
            (value.is_boolean(), "true or false")
        }
        // Older drafts allowed one, and some generators write it on every property.
        (_, "$id") => (
            value.as_str().is_some_and(|it| !it.strip_suffix('#').unwrap_or(it).contains('#')),
            "a URI with no fragment; remove it",
        ),
        (_, "$anchor" | "$dynamicAnchor" | "$recursiveAnchor") => {
            (value.as_str().is_some_and(is_anchor), "a name such as \"item-1\"")
        }
        (_, "$vocabulary") => (
            value.as_object().is_some_and(|it| it.values().all(Value::is_boolean)),
            "an object of booleans",
        ),
        (_, "dependencies") => (
            value.as_object().is_some_and(|it| it.values().all(|it| is_schema(it) || is_names(it))),
            "an object of schemas or lists of names",
        ),
        (_, "title" | "description" | "format" | "pattern" | "$ref" | "$schema")
        | (_, "$comment" | "contentEncoding" | "contentMediaType") => {
            (value.is_string(), "a string")
        }
        _ => return None,
    };
    (!fits).then_some(form)
}

fn is_names(value: &Value) -> bool {
    let names =
        value.as_array().and_then(|it| it.iter().map(Value::as_str).collect::<Option<Vec<_>>>());
    names.is_some_and(|names| all_differ(&names))
}

fn is_anchor(name: &str) -> bool {
    name.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_')
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-._".contains(&it))
}
