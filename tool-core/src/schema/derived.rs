//! The steps from a Rust type to the schema that is sent.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::keywords::transform;
use super::pairing::pair;
use super::survey::Survey;
use super::{Origin, Outcome, OwnedShape, docs, inline, limits, merge, references, slim};
use crate::shape::{SchemaFn, Shape};

/// A type, by both of its descriptions.
#[derive(Clone, Copy)]
pub(crate) struct Derived {
    pub(crate) shape: &'static Shape,
    pub(crate) generate: SchemaFn,
    pub(crate) keep_refs: bool,
}

/// The shape with what only the schema knows, or `None` if it has all that already.
pub(crate) fn fill_holes(derived: Derived) -> Outcome<Option<OwnedShape>> {
    let survey = Survey::of(derived.shape)?;
    let paired = pair(derived.shape, &mut derived.draft(&survey)?)?;
    Ok((survey.has_holes || survey.has_deferred || paired.drifted).then_some(paired.shape))
}

/// A type's schema as one flat object, for a protocol that takes no union at the root.
pub(crate) fn merge_root(schema: &mut Value, shape: &Shape) {
    let name = if let Shape::Named(link) = shape { link.get().name } else { "Input" };
    merge::merge_root(schema, name);
    docs::describe_tags(schema, shape);
}

impl Derived {
    /// The schema, and whether any of the type was left unchecked at compile time.
    pub(crate) fn schema(self) -> Outcome<(Value, bool)> {
        let survey = Survey::of(self.shape)?;
        let mut schema = self.draft(&survey)?;
        if survey.has_holes || survey.keeps_null || survey.hides_a_default {
            pair(self.shape, &mut schema)?;
        }
        slim::slim(&mut schema, Origin::Derived, &survey.enums);
        if schema["type"] == "null" {
            schema = json!({"type": "object"});
        }
        if let Value::Object(root) = &mut schema {
            root.retain(|keyword, _| !matches!(keyword.as_str(), "title" | "description"));
        }
        Ok((schema, survey.has_holes || survey.has_deferred))
    }

    /// The schema with all that the user wrote in place, and nothing taken out yet.
    fn draft(self, survey: &Survey) -> Outcome<Value> {
        let mut schema = self.generate(false, survey);
        transform(&mut schema, &mut |schema| {
            docs::restore(schema, &survey.headings, survey.has_holes)
        });
        // A schema written by hand may refer to any place.
        if survey.has_holes || schema.get("$defs").is_some() {
            inline::inline(&mut schema, Origin::Derived, self.keep_refs)?;
            if survey.has_holes || survey.limits_a_reference {
                limits::restore(&mut schema, &self.generate(true, survey));
            }
        }
        Ok(schema)
    }

    fn generate(self, inline: bool, survey: &Survey) -> Value {
        let settings = SchemaSettings::draft2020_12().with(|settings| {
            settings.meta_schema = None;
            settings.inline_subschemas = inline;
        });
        let mut schema = (self.generate)(settings.into_generator()).to_value();
        if survey.has_holes {
            references::rebase(&mut schema, "#", "#");
        }
        schema
    }
}
