//! The steps of an edit, each made to the schema and to the shape.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;

use super::bounds::{self, Side};
use super::schema::SchemaEditor;
use super::shape::{ShapeEditor, fits};
use super::walk::Parameter;
use super::{Change, NarrowedShape, Narrowing, ParameterEdit, ToolEdit};
use crate::check::nearest;
use crate::json::{Number, kind};
use crate::shape::{Rule, Shape};
use crate::spec::ToolSpec;
use crate::text::Text;

const MAP_OR_TUPLE: &str =
    "an edit reaches only the fields of an object, and not into a map or a tuple";
const NO_VALUE: &str = "the edit leaves no value that it could have";

impl ToolSpec {
    pub(crate) fn edited(&self, edit: ToolEdit) -> Result<ToolSpec, String> {
        let mut tool = self.clone();
        if let Some(description) = edit.description {
            if description.is_empty() {
                return Err(
                    "the new description is empty; write one, or keep the tool's own".into()
                );
            }
            tool.description = description.into();
        }
        if edit.parameters.is_empty() {
            return Ok(tool);
        }
        let allows_unknown_keys = self.decoder().is_ok_and(|decoder| decoder.allow_unknown_keys);
        let mut schema = Value::clone(&self.schema);
        let narrowed = NarrowedShape::build(self, |arena, shape| {
            let mut editor = Editor {
                schema: SchemaEditor::new(&mut schema),
                shapes: ShapeEditor { arena, allows_unknown_keys },
                shape,
            };
            for ParameterEdit { path, change } in edit.parameters {
                change
                    .and_then(|change| editor.apply(&path, change))
                    .map_err(|cause| format!("at `{path}`: {cause}"))?;
            }
            Ok(*editor.shape)
        })?;
        tool.examples.retain(|example| fits(narrowed.get(), example));
        tool.schema = schema.into();
        tool.narrowed = Some(Arc::new(narrowed));
        Ok(tool)
    }
}

struct Editor<'a, 's> {
    schema: SchemaEditor<'s>,
    shapes: ShapeEditor<'a>,
    /// The tool's shape, with the changes so far.
    shape: &'a Shape<'a>,
}

impl<'a> Editor<'a, '_> {
    fn apply(&mut self, path: &str, change: Change) -> Result<(), String> {
        let keys = self.resolve(path)?;
        self.schema.copy_definitions_along(&keys);
        match change {
            Change::Description(text) => self.describe(&keys, &text),
            Change::Narrowing(narrowing) => self.narrow(&keys, narrowing),
        }
    }

    /// Splits a path into keys. A key may have dots of its own, so the longest that exists wins.
    fn resolve<'p>(&self, mut path: &'p str) -> Result<Vec<&'p str>, String> {
        let mut keys = Vec::new();
        loop {
            let mut ends =
                [path.len()].into_iter().chain(path.rmatch_indices('.').map(|dot| dot.0));
            let exists =
                |end: &usize| !self.parameters(&[&keys[..], &[&path[..*end]]].concat()).is_empty();
            let end = ends.find(exists).ok_or_else(|| self.explain_absence(&keys, path))?;
            keys.push(&path[..end]);
            match path.get(end + 1..) {
                Some(rest) => path = rest,
                None => return Ok(keys),
            }
        }
    }

    fn explain_absence(&self, parents: &[&str], rest: &str) -> String {
        let key = rest.split('.').next().unwrap_or(rest);
        let known = self.shapes.keys_under(self.shape, parents);
        let has_no_fields = |parent: &&Shape| {
            parent.takes_any_key() || matches!(parent.present(), Shape::Tuple(..))
        };
        if known.is_empty() && self.scalars(parents).iter().any(has_no_fields) {
            return MAP_OR_TUPLE.into();
        }
        let mut cause = Text::of(&["there is no parameter "]);
        cause.quoted(key.as_bytes());
        match nearest(key.as_bytes(), &known) {
            Some(near) => cause.push("; did you mean ").quoted(near.as_bytes()).push("?"),
            None if known.is_empty() => &mut cause,
            None => cause.push("; the parameters there are ").quoted_list(&known),
        };
        cause.into()
    }

    fn parameters(&self, keys: &[&str]) -> Vec<Parameter<'a>> {
        self.shapes.parameters(self.shape, keys)
    }

    /// The shapes of the parameter's value, or of its items if it is a list.
    fn scalars(&self, keys: &[&str]) -> Vec<&'a Shape<'a>> {
        let parameters = self.parameters(keys);
        parameters.iter().flat_map(|parameter| self.shapes.scalars(parameter.shape())).collect()
    }

    fn describe(&mut self, keys: &[&str], text: &str) -> Result<(), String> {
        if self.parameters(keys).iter().any(|parameter| parameter.is_tag) {
            return Err(
                "its description is made of its variants'; describe the tool instead".into()
            );
        }
        self.schema.describe(keys, text);
        Ok(())
    }

    fn narrow(&mut self, keys: &[&str], narrowing: Narrowing) -> Result<(), String> {
        if self.schema.recurs(keys) {
            return Err("it is in a recursive type, whose inner levels would get round the edit; \
                        check it in the handler"
                .into());
        }
        if self.shapes.has_open_alternative(self.shape, keys) {
            return Err(
                "another variant takes any key, and would get round the edit; check it in \
                        the handler"
                    .into(),
            );
        }
        for depth in 1..=keys.len() {
            self.keep_null_from_own_code(&keys[..depth]);
        }
        match narrowing {
            Narrowing::Values(values) => self.allow_only(keys, values)?,
            Narrowing::Number(side, number) => self.bound_number(keys, side, &number)?,
            Narrowing::Length(side, length) => self.bound_length(keys, side, length)?,
        }
        // From the inside out, as a parent's default is judged by its child's new rules.
        for depth in (1..=keys.len()).rev() {
            self.settle_default(&keys[..depth], &keys[depth..]);
        }
        let wholes = self.parameters(keys).into_iter().map(|parameter| parameter.shape());
        let shapes: Vec<_> = wholes.chain(self.scalars(keys)).collect();
        self.schema.drop_samples(keys, &|sample| shapes.iter().any(|shape| fits(shape, sample)));
        Ok(())
    }

    /// A `deserialize_with` could make any value of `null`. Where that means the same as absent, the
    /// checker leaves it out before serde sees it.
    fn keep_null_from_own_code(&mut self, keys: &[&str]) {
        if self.parameters(keys).iter().any(Parameter::gives_null_to_own_code) {
            self.schema.forbid_null(keys);
            self.shape = self.shapes.forbid_null(self.shape, keys);
        }
    }

    fn allow_only(&mut self, keys: &[&str], mut values: Vec<Value>) -> Result<(), String> {
        for value in &values {
            match value {
                Value::Number(number) => _ = sendable(number)?,
                Value::String(_) | Value::Bool(_) => {}
                _ => return Err("`one_of` takes strings, numbers and booleans".into()),
            }
        }
        let scalars = self.scalars(keys);
        let mut seen = HashSet::new();
        values.retain(|value| {
            let takes = |scalar: &&Shape| fits(scalar, value) || names_keyed_variant(scalar, value);
            scalars.iter().all(takes) && seen.insert(value.clone())
        });
        if values.is_empty() {
            let is_container =
                |scalar: &&Shape| matches!(scalar.present(), Shape::Object(_) | Shape::Tuple(..));
            return Err(
                if scalars.iter().any(is_container) { MAP_OR_TUPLE } else { NO_VALUE }.into()
            );
        }
        let is_keyed =
            |value: &Value| scalars.iter().any(|scalar| names_keyed_variant(scalar, value));
        let has_keyed_variant = values.iter().any(is_keyed);
        self.schema.allow_only(keys, &values, has_keyed_variant);
        self.shape = self.shapes.allow_only(self.shape, keys, &values);
        Ok(())
    }

    fn bound_number(&mut self, keys: &[&str], side: Side, bound: &Value) -> Result<(), String> {
        let number = sendable(bound.as_number().ok_or("the bound must be a finite number")?)?;
        if self.scalars(keys).iter().any(|scalar| scalar.kinds() & !kind::NULL != kind::NUMBER) {
            return Err("it is not a number; for a string or a list, bound its length".into());
        }
        self.shape = self.shapes.constrain_scalars(self.shape, keys, side.range(number));
        if let Some(values) = self.schema.fixed_values(keys) {
            return self.allow_only(keys, values);
        }
        self.schema.bound_scalars(keys, side, bound);
        if self.scalars(keys).into_iter().all(bounds::takes_some_number) {
            Ok(())
        } else {
            Err(NO_VALUE.into())
        }
    }

    fn bound_length(&mut self, keys: &[&str], side: Side, length: u64) -> Result<(), String> {
        sendable(&length.into())?;
        let parameters = self.parameters(keys);
        let kinds = parameters.iter().fold(0, |kinds, parameter| kinds | parameter.shape().kinds());
        let keywords = match kinds & !kind::NULL {
            kind::STRING => ["minLength", "maxLength"],
            kind::ARRAY => ["minItems", "maxItems"],
            _ => return Err("only a string or a list has a length".into()),
        };
        let rule = match side {
            Side::Lower => Rule::length(length, u64::MAX),
            Side::Upper => Rule::length(0, length),
        };
        if kinds & kind::STRING != 0
            && let Some(mut values) = self.schema.fixed_values(keys)
        {
            let rules = [rule];
            values.retain(|value| fits(&Shape::constrained(&Shape::String, &rules), value));
            return self.allow_only(keys, values);
        }
        self.shape = self.shapes.constrain(self.shape, keys, rule);
        if self.schema.bound_length(keys, side, keywords, length) {
            Ok(())
        } else {
            Err(NO_VALUE.into())
        }
    }

    /// Makes the parameter at `keys` required, unless leaving it out is known to keep to the edit,
    /// which is `below` it.
    fn settle_default(&mut self, keys: &[&str], below: &[&str]) {
        let parameters = self.parameters(keys);
        let is_allowed =
            |value: &Value| parameters.iter().all(|parameter| fits(parameter.shape(), value));
        let mut optional = parameters.iter().filter(|parameter| !parameter.field.required);
        let is_none_when_absent = optional.all(|parameter| parameter.is_none_when_absent);
        let is_safe = |default: &Option<Value>| match default {
            Some(default) => shows(default, below) && is_allowed(default),
            None => is_none_when_absent,
        };
        if !self.schema.defaults(keys).iter().all(is_safe) {
            self.schema.require(keys);
            self.shape = self.shapes.require(self.shape, keys);
        }
    }
}

/// Whether the value is the name of a variant that is written `{"Name": ...}`.
fn names_keyed_variant(shape: &Shape, value: &Value) -> bool {
    let Shape::Enum(choices) = shape.present() else { return false };
    let variant = value.as_str().and_then(|name| choices.find(name.as_bytes(), false));
    choices.tag().is_none() && variant.is_some_and(|variant| variant.content.is_some())
}

fn sendable(number: &serde_json::Number) -> Result<Number, String> {
    match Number::of(number) {
        Some(Number::Integer(integer)) if !Number::Integer(integer).is_portable() => {
            Err(format!("{integer} is at or past 2^53, and cannot be sent; use a smaller number"))
        }
        read => read.ok_or_else(|| format!("{number} is too large")),
    }
}

/// Whether a default has the value at `keys`. It may have been sent without a hidden part.
fn shows(default: &Value, keys: &[&str]) -> bool {
    match (default, keys) {
        (_, []) => true,
        (Value::Array(items), _) => items.iter().all(|item| shows(item, keys)),
        (_, [key, rest @ ..]) => default.get(key).is_some_and(|value| shows(value, rest)),
    }
}
