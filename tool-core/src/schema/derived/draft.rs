//! The schema as schemars writes it, with all that the user wrote in place and nothing taken out.

use schemars::generate::SchemaSettings;
use schemars::transform::Transform;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Value, json};

use super::{Derived, Summary, docs};
use crate::schema::keywords::{COMBINATORS, get, get_mut, has_type, text, transform};
use crate::schema::{Map, Origin, inline, limits, references};
use crate::shape::SchemaFn;

pub(super) fn write(derived: Derived, summary: &Summary) -> Result<Value, String> {
    let mut schema = generate(derived.generate, false);
    // A unit struct is an object with no keys.
    if schema.as_object().is_some_and(|root| text(root, "type") == Some("null")) {
        schema = serde_json::json!({"type": "object"});
    }
    let mut has_references = false;
    let mut has_documents = false;
    transform(&mut schema, &mut |schema| {
        docs::restore(schema, &summary.headings, summary.has_holes);
        limits::shorten_bounds(schema);
        key_flattened_units(schema);
        has_references |= get(schema, "$ref").is_some();
        has_documents |= get(schema, "$schema").is_some();
    });
    if has_documents {
        references::rebase(&mut schema, "#", "#");
    }
    // A schema written by hand may have definitions at any place.
    if has_references || summary.has_holes {
        inline::inline(&mut schema, Origin::Derived, derived.keep_refs)?;
    }
    if has_references && (summary.has_holes || summary.constrains_a_named_type) {
        let mut inlined = generate(derived.generate, true);
        references::rebase(&mut inlined, "#", "#");
        transform(&mut inlined, &mut limits::shorten_bounds);
        limits::restore(&mut schema, &inlined);
    }
    Ok(schema)
}

/// The schema of one part of a type, apart from the whole.
pub(super) fn of_part(generate_part: SchemaFn) -> Result<Value, String> {
    let mut schema = std::panic::catch_unwind(|| generate(generate_part, true))
        .map_err(|_| "a default or a schema function panicked")?;
    references::rebase(&mut schema, "#", "#");
    transform(&mut schema, &mut limits::shorten_bounds);
    Ok(schema)
}

/// Tells a generator of ours from any other. Settings have no other place for that.
#[derive(Clone)]
struct DraftMark;

impl Transform for DraftMark {
    fn transform(&mut self, _: &mut Schema) {}
}

pub(crate) fn is_drafting(generator: &SchemaGenerator) -> bool {
    generator.settings().transforms.iter().any(|transform| transform.is::<DraftMark>())
}

fn generate(generate: SchemaFn, inline: bool) -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        settings.meta_schema = None;
        settings.inline_subschemas = inline;
        settings.transforms.push(Box::new(DraftMark));
    });
    generate(settings.into_generator()).to_value()
}

/// Flattened, the unit variant `Off` is `{"Off": null}`. schemars leaves one that has a doc comment
/// as a string, which no object can be.
fn key_flattened_units(schema: &mut Map) {
    if has_type(schema, "object") {
        key_units_in_branches(schema);
    }
}

fn key_units_in_branches(schema: &mut Map) {
    for keyword in COMBINATORS {
        let Some(Value::Array(branches)) = get_mut(schema, keyword) else { continue };
        for branch in branches.iter_mut().filter_map(Value::as_object_mut) {
            match text(branch, "const").map(str::to_owned) {
                Some(name) if keyword == "oneOf" && text(branch, "type") == Some("string") => {
                    branch.shift_remove("const");
                    branch["type"] = "object".into();
                    branch.shift_insert(1, "properties".into(), json!({&name: {"type": "null"}}));
                    branch.shift_insert(2, "required".into(), json!([name]));
                }
                _ => key_units_in_branches(branch),
            }
        }
    }
}
