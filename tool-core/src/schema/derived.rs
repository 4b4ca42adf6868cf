//! The steps from a Rust type to the schema that is sent.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::keywords::{get, transform};
use super::survey::Survey;
use super::{Origin, Outcome, OwnedShape, docs, inline, limits, merge, pairing, slim};
use crate::shape::{SchemaFn, Shape};

/// A type, by both of its descriptions.
#[derive(Clone, Copy)]
pub(crate) struct Derived {
    pub(crate) shape: &'static Shape,
    pub(crate) generate: SchemaFn,
    pub(crate) keep_refs: bool,
}

/// The shape with its holes filled, or `None` if it has none.
pub(crate) fn fill_holes(derived: Derived) -> Outcome<Option<OwnedShape>> {
    let survey = Survey::of(derived.shape)?;
    if survey.has_holes { Ok(derived.draft(&survey)?.1) } else { Ok(None) }
}

impl Derived {
    /// The schema, and whether any of the type was left unchecked at compile time.
    pub(crate) fn schema(self, strict: bool) -> Outcome<(Value, bool)> {
        let survey = Survey::of(self.shape)?;
        let (mut schema, _) = self.draft(&survey)?;
        slim::slim(&mut schema, Origin::Derived);
        if schema["type"] == "null" {
            schema = json!({"type": "object"});
        }
        if let Value::Object(root) = &mut schema {
            root.retain(|keyword, _| !matches!(keyword.as_str(), "title" | "description"));
        }
        let name = if let Shape::Named(link) = self.shape { link.get().name } else { "Input" };
        merge::merge_root(&mut schema, name);
        super::plain_root(&mut schema)?;
        if let Value::Object(root) = &mut schema
            && get(root, "properties").is_none()
        {
            root.shift_insert(1, "properties".into(), json!({}));
        }
        if strict {
            super::make_strict(&mut schema, survey.has_holes)?;
        }
        Ok((schema, survey.has_holes || survey.has_deferred))
    }

    /// The schema with all that the user wrote in place, and nothing taken out yet.
    fn draft(self, survey: &Survey) -> Outcome<(Value, Option<OwnedShape>)> {
        let mut schema = self.generate(false);
        transform(&mut schema, &mut |schema| {
            docs::restore(schema, &survey.headings, survey.has_holes)
        });
        if schema.get("$defs").is_some() {
            schema = inline::inline(&schema, Origin::Derived, self.keep_refs)?;
            if survey.has_holes || survey.limits_a_reference {
                limits::restore(&mut schema, &self.generate(true));
            }
        }
        let filled = (survey.has_holes || survey.keeps_null || survey.hides_a_default)
            .then(|| pairing::pair(self.shape, &mut schema, survey.hides_a_default));
        let filled = filled.transpose()?;
        Ok((schema, filled))
    }

    fn generate(self, inline: bool) -> Value {
        let settings = SchemaSettings::draft2020_12().with(|settings| {
            settings.meta_schema = None;
            settings.inline_subschemas = inline;
        });
        (self.generate)(settings.into_generator()).to_value()
    }
}
