//! The pass from a schema as it came to a valid 2020-12 one.
//!
//! Converting moves subschemas: `items/0` becomes `prefixItems/0`, and zod's `anyOf/1` its parent.
//! So each reference is followed in the original, and its target is converted into the root's
//! `$defs`. That also reaches targets under `components`, and leaves unused definitions behind.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;
use tool_core_shared::limits::FIELDS;

use super::dialects::{self, Draft};
use super::discriminator;
use super::locate::{Locator, Target};
use super::satisfiable::check_bounds;
use crate::schema::error::SchemaError;
use crate::schema::keywords::{
    COMBINATORS, get, get_mut, is_definitions, list, properties, required, steps_under_mut, text,
    transform,
};
use crate::schema::references::graph::{Usage, check_bytes, keyword_bytes};
use crate::schema::references::pointer::Path;
use crate::schema::references::{DEFINITIONS, dangling, free_name, name_root};
use crate::schema::validate::{Form, check_depth, check_keywords};
use crate::schema::{Map, Origin};
use crate::text::Text;

/// A valid 2020-12 schema, all of whose references lead into the root's `$defs`.
pub(crate) struct Converted {
    pub(crate) schema: Value,
    /// `None` if there is no reference at all.
    pub(super) usage: Option<Usage>,
    /// The pointer of each definition in the original.
    origins: BTreeMap<String, String>,
}

impl Converted {
    pub(crate) fn new(original: &Value) -> Result<Self, SchemaError> {
        check_depth(original)?;
        let mut converter = Converter::new(original)?;
        let mut schema = without_definitions(original);
        converter.convert(&mut schema, &Path::ROOT, false)?;
        if !converter.has_references {
            return Ok(Converted { schema, usage: None, origins: BTreeMap::new() });
        }
        converter.add_definitions(&mut schema)?;
        if converter.refers_to_root {
            name_root(&mut schema, "Input");
        }
        let mut converted = Converted { schema, usage: None, origins: converter.origins };
        let usage = Usage::of(&converted.schema, Origin::Foreign);
        converted.usage = Some(usage.map_err(|error| converted.trace(error))?);
        Ok(converted)
    }

    /// Points an error about one of the definitions at its place in the original.
    pub(super) fn trace(&self, error: SchemaError) -> SchemaError {
        let Some(within) = error.pointer.strip_prefix("/$defs/") else { return error };
        let (name, rest) = within.split_at(within.find('/').unwrap_or(within.len()));
        // The one definition with no origin is the copy of the root.
        let origin = self.origins.get(name).map_or("", String::as_str);
        SchemaError::at(format!("{origin}{rest}"), error.cause)
    }
}

/// A copy of the root, less the definitions, which are copied once they are used.
fn without_definitions(root: &Value) -> Value {
    match root {
        Value::Object(keywords) if keywords.keys().any(|keyword| is_definitions(keyword)) => {
            let others = keywords.iter().filter(|(keyword, _)| !is_definitions(keyword));
            others.map(|(keyword, value)| (keyword.clone(), value.clone())).collect()
        }
        _ => root.clone(),
    }
}

struct Converter<'a> {
    draft: Draft,
    locator: Locator<'a>,
    /// Roughly the bytes converted so far.
    bytes: usize,
    has_references: bool,
    refers_to_root: bool,
    has_identifiers: bool,
    /// In order of first use.
    definitions: Vec<Definition<'a>>,
    /// The name of the definition for each pointer, with and without its description.
    names: BTreeMap<(String, bool), String>,
    /// The pointer for each name.
    origins: BTreeMap<String, String>,
}

#[derive(Clone)]
struct Definition<'a> {
    name: String,
    target: Target<'a>,
    drops_description: bool,
}

impl<'a> Converter<'a> {
    fn new(root: &'a Value) -> Result<Self, SchemaError> {
        Ok(Converter {
            draft: Draft::of(root)?,
            locator: Locator::new(root),
            bytes: 0,
            has_references: false,
            refers_to_root: false,
            has_identifiers: false,
            definitions: Vec::new(),
            names: BTreeMap::new(),
            origins: BTreeMap::new(),
        })
    }

    /// `path` leads to the schema in the original. `is_described` says that it is an arm of a
    /// schema that has a description.
    fn convert(
        &mut self,
        value: &mut Value,
        path: &Path,
        is_described: bool,
    ) -> Result<(), SchemaError> {
        let Value::Object(schema) = value else { return Ok(()) };
        dialects::drop_ignored_keywords(schema, self.draft);
        discriminator::drop_if_redundant(schema, &self.locator, path);
        let is_described = is_described || get(schema, "description").is_some();
        let marked_required = dialects::marked_required(schema);

        // Subschemas come first, while they still stand where `path` says.
        for (keyword, value) in schema.iter_mut() {
            self.bytes += keyword_bytes(keyword, value);
            self.has_identifiers |= keyword == "$id" || keyword == "$anchor";
            let Some(alike) = dialects::holds_schemas_like(keyword, value) else { continue };
            let is_described = is_described && COMBINATORS.contains(&keyword.as_str());
            for (step, child) in steps_under_mut(alike, value) {
                self.convert(child, &path.below(keyword, step), is_described)?;
            }
        }
        check_bytes(self.bytes)?;

        dialects::convert_dependencies(schema);
        if check_keywords(schema, path).is_err() {
            dialects::convert_invalid_keywords(schema);
            check_keywords(schema, path)?;
        }
        dialects::require(schema, marked_required);
        check_bounds(schema, path)?;
        check_patterns(schema, path)?;
        check_property_count(schema, path)?;
        if let Some(Value::String(reference)) = get_mut(schema, "$ref") {
            *reference = self.link(reference, path, is_described)?;
        }

        dialects::drop_impossible_arms(schema);
        dialects::convert_nullable(schema);
        Ok(())
    }

    /// The reference that takes the place of this one.
    fn link(
        &mut self,
        reference: &str,
        path: &Path,
        is_described: bool,
    ) -> Result<String, SchemaError> {
        let target = self.locator.locate(reference, &path.pointer());
        let target =
            target.ok_or_else(|| SchemaError::at(path.pointer_of("$ref"), dangling(reference)))?;
        self.has_references = true;
        if target.pointer.is_empty() {
            self.refers_to_root = true;
            return Ok("#".into());
        }
        // zod writes `to: {"$ref": "#/properties/from", "description": "The end"}`. The target's
        // description is about `from`, where a definition's is about the type.
        let drops_description = is_described && !target.is_definition() && target.has_description();
        let name = self.names.entry((target.pointer.clone(), drops_description));
        let name = name.or_insert_with(|| {
            let number = self.definitions.len() + 1;
            let name = free_name(reference, number, |name| self.origins.contains_key(name));
            self.origins.insert(name.clone(), target.pointer.clone());
            self.definitions.push(Definition { name: name.clone(), target, drops_description });
            name
        });
        Ok([DEFINITIONS, name].concat())
    }

    /// Converts the target of each reference into `$defs`. A target may refer to further ones.
    fn add_definitions(&mut self, root: &mut Value) -> Result<(), SchemaError> {
        let mut converted = Map::new();
        while let Some(definition) = self.definitions.get(converted.len()).cloned() {
            let Definition { name, target, drops_description } = definition;
            let mut schema = target.schema.clone();
            if drops_description && let Value::Object(schema) = &mut schema {
                schema.shift_remove("description");
            }
            self.convert(&mut schema, &Path::Start(&target.pointer), drops_description)?;
            converted.insert(name, schema);
        }
        if let Value::Object(root) = root {
            for home in self.homes_of_targets() {
                root.shift_remove(home);
            }
            if !converted.is_empty() {
                root.insert("$defs".into(), converted.into());
            }
        }
        if self.has_identifiers {
            drop_nested_identifiers(root);
        }
        Ok(())
    }

    /// The keys of the root, such as OpenAPI's `components`, that only hold targets.
    fn homes_of_targets(&self) -> impl Iterator<Item = &str> {
        let homes = self.definitions.iter().map(|definition| definition.target.first_step());
        homes.filter(|key| Form::of(key).is_none() && !matches!(*key, "const" | "default"))
    }
}

/// No reference needs them now. An `$id` would change where `#/$defs/Name` leads, and inlining
/// could write one `$anchor` twice.
fn drop_nested_identifiers(root: &mut Value) {
    let mut drop_identifiers =
        |schema: &mut Map| schema.retain(|keyword, _| keyword != "$id" && keyword != "$anchor");
    for (keyword, value) in root.as_object_mut().into_iter().flatten() {
        for (_, child) in steps_under_mut(keyword, value) {
            transform(child, &mut drop_identifiers);
        }
    }
}

fn check_patterns(schema: &Map, path: &Path) -> Result<(), SchemaError> {
    let check = |keyword: &str, pattern: &str| match tool_core_shared::check_pattern(pattern) {
        Err(tool_core_shared::Error::Syntax(cause)) => {
            let mut message = Text::of(&["the pattern "]);
            message.quoted(pattern.as_bytes()).all(&[" does not parse: ", &cause]);
            Err(SchemaError::at(path.pointer_of(keyword), message.as_str()))
        }
        // A valid pattern that no table can run is reported as unenforced.
        _ => Ok(()),
    };
    if let Some(pattern) = text(schema, "pattern") {
        check("pattern", pattern)?;
    }
    if let Some(Value::Object(patterns)) = get(schema, "patternProperties") {
        patterns.keys().try_for_each(|pattern| check("patternProperties", pattern))?;
    }
    Ok(())
}

fn check_property_count(schema: &Map, path: &Path) -> Result<(), SchemaError> {
    let listed = get(schema, "properties").and_then(Value::as_object).map_or(0, Map::len);
    if listed + list(schema, "required").len() <= FIELDS {
        return Ok(());
    }
    let keys = properties(schema).map(|(key, _)| key.as_str()).chain(required(schema));
    if keys.collect::<HashSet<_>>().len() > FIELDS {
        let cause = format!("an object has over {FIELDS} properties");
        return Err(SchemaError::at(path.pointer(), cause));
    }
    Ok(())
}
