//! Follows and rewrites a schema's references.

pub(super) mod graph;
pub(super) mod pointer;

use serde_json::Value;

pub(super) use self::graph::{MAX_DEPTH, cycles};
pub(super) use self::pointer::escape;
use super::Origin;
use super::keywords::{Step, get, get_mut, steps_under_mut, text, transform};
use crate::text::Text;

/// How a reference to one of the root's definitions starts.
pub(super) const DEFINITIONS: &str = "#/$defs/";

pub(crate) fn resolve<'a>(root: &'a Value, reference: &str) -> Result<&'a Value, String> {
    let target = match name_in(reference) {
        // The usual case, with no pointer to take apart.
        Some(name) => pointer::follow(root, "$defs").and_then(|all| pointer::follow(all, name)),
        None => pointer::of_reference(reference).and_then(|found| pointer::find(root, &found)),
    };
    target.filter(|target| is_schema(target)).ok_or_else(|| dangling(reference))
}

/// The `Name` of `#/$defs/Name`, if it has no escapes.
pub(super) fn name_in(reference: &str) -> Option<&str> {
    let is_plain = |name: &&str| !name.bytes().any(|byte| matches!(byte, b'/' | b'~' | b'%'));
    reference.strip_prefix(DEFINITIONS).filter(is_plain)
}

pub(super) fn is_schema(value: &Value) -> bool {
    value.is_object() || value.is_boolean()
}

pub(super) fn dangling(reference: &str) -> String {
    let mut message = Text::of(&["the reference "]);
    message.quoted(reference.as_bytes());
    message.push(" leads to no schema; point it at a part of this one, as in \"#/$defs/Name\"");
    message.as_str().into()
}

pub(crate) fn is_recursive(root: &Value) -> bool {
    cycles(root, Origin::Derived).is_ok_and(|cycles| !cycles.is_empty())
}

/// A key for `$defs` that needs no escaping in a reference.
fn definition_name(name: &str) -> String {
    name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
}

/// A free key in `$defs` for the target of `reference`, which is the `number`th definition.
pub(super) fn free_name(reference: &str, number: usize, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = definition_name(reference.rsplit('/').next().unwrap_or_default());
    while is_taken(&name) {
        name = format!("{name}_{number}");
    }
    name
}

/// Points each `"$ref": "#"` at a copy of the root in `$defs`, since the model does not follow a
/// reference to the root. The copy is called `name`, or `name_` if that is taken.
pub(crate) fn name_root(schema: &mut Value, name: &str) {
    let mut name = definition_name(name);
    while schema["$defs"].get(&name).is_some() {
        name.push('_');
    }
    let mut refers_to_root = false;
    transform(schema, &mut |subschema| {
        if text(subschema, "$ref") == Some("#") {
            subschema["$ref"] = format!("{DEFINITIONS}{name}").into();
            refers_to_root = true;
        }
    });
    let Some(root) = schema.as_object_mut().filter(|_| refers_to_root) else { return };
    let mut definitions = root.shift_remove("$defs").unwrap_or_default();
    let mut copy = root.clone();
    // With either, the copy would be a document of its own, with its own `$defs`.
    copy.retain(|keyword, _| keyword != "$id" && keyword != "$schema");
    definitions[name] = copy.into();
    root.insert("$defs".into(), definitions);
}

/// A `schema_with` may give a whole document, as `schema_for!` does, whose references start at its
/// own root. This makes them start at the tool's. `here` is the reference to `schema`, and
/// `document` the one to the root of the document that it is in.
pub(super) fn rebase(schema: &mut Value, here: &str, document: &str) {
    let Value::Object(schema) = schema else { return };
    let document = if get(schema, "$schema").is_some() { here } else { document };
    if let Some(Value::String(reference)) = get_mut(schema, "$ref")
        && reference.starts_with('#')
    {
        reference.replace_range(..1, document);
    }
    for (keyword, value) in schema {
        for (step, child) in steps_under_mut(keyword, value) {
            let there = match step {
                Step::Only => format!("{here}/{keyword}"),
                Step::Index(index) => format!("{here}/{keyword}/{index}"),
                Step::Key(key) => format!("{here}/{keyword}/{}", escape(key).replace('%', "%25")),
            };
            rebase(child, &there, document);
        }
    }
}
