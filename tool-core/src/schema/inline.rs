//! Writes each definition where it is used. Only cycles keep a `$ref`.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use serde_json::{Value, json};

use super::keywords::{COMBINATORS, combine, combine_is_exact, get_mut, is_definitions, under_mut};
use super::references::graph::{Usage, Uses, too_deep};
use super::references::{DEFINITIONS, MAX_DEPTH, dangling, free_name, name_in, resolve};
use super::{Map, Origin};

/// With `keep_refs`, only what the root itself is made of is written in place.
pub(super) fn inline(root: &mut Value, origin: Origin, keep_refs: bool) -> Result<(), String> {
    let usage = if keep_refs { None } else { Some(Usage::of(root, origin)?) };
    inline_by(root, origin, usage)
}

/// With no `usage`, every reference stays that can.
pub(super) fn inline_by(
    root: &mut Value,
    origin: Origin,
    usage: Option<Usage>,
) -> Result<(), String> {
    let targets = Targets::take_from(root, usage.as_ref());
    let mut inliner = Inliner { targets, origin, usage, definitions: Definitions::default() };
    inliner.inline(root, Place::ROOT)?;

    // Writing one definition can add others to the queue.
    let mut written = Map::new();
    while let Some(reference) = inliner.definitions.queue.get(written.len()).cloned() {
        let definition = inliner.target(&reference, Place::DEFINITION)?;
        written.insert(inliner.definitions.names[&reference].clone(), definition);
    }
    if let Value::Object(root) = root
        && !written.is_empty()
    {
        root.insert("$defs".into(), written.into());
    }
    Ok(())
}

/// What references lead to, apart from the schema that is about to change.
enum Targets {
    /// The root's `$defs`, where each reference names one, as those of schemars do.
    Definitions(Map),
    /// A copy of the whole root.
    Anywhere(Value),
}

impl Targets {
    fn take_from(root: &mut Value, usage: Option<&Usage>) -> Targets {
        let only_names = usage
            .is_some_and(|Usage(uses)| uses.keys().all(|reference| name_in(reference).is_some()));
        if !only_names {
            return Targets::Anywhere(root.clone());
        }
        match root.as_object_mut().and_then(|root| get_mut(root, "$defs")).map(Value::take) {
            Some(Value::Object(definitions)) => Targets::Definitions(definitions),
            _ => Targets::Definitions(Map::new()),
        }
    }

    /// A target that is not needed again is moved, where that can harm no other.
    fn get(&mut self, reference: &str, is_last_use: bool) -> Result<Value, String> {
        match self {
            Targets::Anywhere(root) => resolve(root, reference).cloned(),
            Targets::Definitions(definitions) => {
                let target = name_in(reference).and_then(|name| definitions.get_mut(name));
                let target = target.ok_or_else(|| dangling(reference))?;
                Ok(if is_last_use { target.take() } else { target.clone() })
            }
        }
    }
}

/// Where a subschema will be once it is written.
#[derive(Clone, Copy)]
struct Place {
    depth: usize,
    /// Whether it is the root or one of the root's branches. Those are merged into one object
    /// later, so they cannot stay behind a reference.
    is_root: bool,
    /// Whether it lies in a definition that may be written in several places.
    is_repeated: bool,
}

impl Place {
    const ROOT: Place = Place { depth: 0, is_root: true, is_repeated: false };
    const DEFINITION: Place = Place { depth: 0, is_root: false, is_repeated: true };

    fn under(self, keyword: &str) -> Place {
        let is_root = self.is_root && (keyword == "$ref" || COMBINATORS.contains(&keyword));
        Place { depth: self.depth + 1, is_root, ..self }
    }
}

struct Inliner {
    targets: Targets,
    origin: Origin,
    usage: Option<Usage>,
    definitions: Definitions,
}

impl Inliner {
    /// A reference with no count is one to keep.
    fn uses(&self, reference: &str) -> Uses {
        let counted = self.usage.as_ref().and_then(|Usage(uses)| uses.get(reference));
        counted.copied().unwrap_or(Uses::Recursive)
    }

    fn target(&mut self, reference: &str, mut place: Place) -> Result<Value, String> {
        place.is_repeated |= self.uses(reference) != Uses::Once;
        let mut target = self.targets.get(reference, !place.is_repeated)?;
        self.inline(&mut target, place)?;
        Ok(target)
    }

    fn inline(&mut self, value: &mut Value, place: Place) -> Result<(), String> {
        let Value::Object(schema) = value else { return Ok(()) };
        if place.depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let mut has_definitions = false;
        let mut reference = None;
        for (keyword, value) in schema.iter_mut() {
            match value {
                _ if is_definitions(keyword) => has_definitions = true,
                Value::String(text) if keyword == "$ref" => reference = Some(mem::take(text)),
                _ => {
                    for child in under_mut(keyword, value) {
                        self.inline(child, place.under(keyword))?;
                    }
                }
            }
        }
        if has_definitions {
            schema.retain(|keyword, _| !is_definitions(keyword));
        }
        let Some(reference) = reference else { return Ok(()) };
        if !place.is_root && self.uses(&reference) == Uses::Recursive {
            schema.shift_insert(0, "$ref".into(), self.definitions.refer_to(reference).into());
            return Ok(());
        }
        schema.retain(|keyword, _| keyword != "$ref");
        match self.target(&reference, place.under("$ref"))? {
            Value::Bool(true) => {}
            Value::Bool(false) => *value = false.into(),
            Value::Object(mut target)
                if self.origin == Origin::Derived || combine_is_exact(&target, schema) =>
            {
                combine(&mut target, mem::take(schema));
                *schema = target;
            }
            target => add_part(schema, target),
        }
        Ok(())
    }
}

/// Adds a schema to `allOf`.
pub(super) fn add_part(schema: &mut Map, part: Value) {
    if let Value::Array(parts) = schema.entry("allOf").or_insert(json!([])) {
        parts.push(part);
    }
}

/// The targets of the references that stay. They go in `$defs`, where slimming cannot move them.
#[derive(Default)]
struct Definitions {
    /// The references, in order of first use.
    queue: Vec<String>,
    /// Each reference's key in `$defs`.
    names: BTreeMap<String, String>,
    taken: BTreeSet<String>,
}

impl Definitions {
    /// The reference to write in place of this one.
    fn refer_to(&mut self, reference: String) -> String {
        if reference == "#" {
            return reference;
        }
        let name = self.names.entry(reference).or_insert_with_key(|reference| {
            self.queue.push(reference.clone());
            let name = free_name(reference, self.queue.len(), |name| self.taken.contains(name));
            self.taken.insert(name.clone());
            name
        });
        format!("{DEFINITIONS}{name}")
    }
}
