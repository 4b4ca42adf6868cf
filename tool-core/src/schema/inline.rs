//! Writes each definition where it is used. Only cycles keep a `$ref`.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::mem;

use serde_json::{Value, json};

use super::keywords::{
    COMBINATORS, combine, combine_is_exact, get_mut, is_definitions, text, under_mut, visit,
};
use super::references::graph::too_deep;
use super::references::{DEFINITIONS, MAX_DEPTH, cycles, definition_name, resolve};
use super::{Map, Origin, Outcome};

/// With `keep_refs`, only what the root itself is made of is written in place.
pub(super) fn inline(root: &mut Value, origin: Origin, keep_refs: bool) -> Outcome {
    let kept = if keep_refs { Kept::All } else { Kept::Only(cycles(root, origin)?) };
    inline_except(root, origin, kept)
}

/// The references that stay.
pub(super) enum Kept {
    All,
    Only(HashSet<String>),
}

impl Kept {
    fn contains(&self, reference: &str) -> bool {
        match self {
            Kept::All => true,
            Kept::Only(references) => references.contains(reference),
        }
    }
}

pub(super) fn inline_except(root: &mut Value, origin: Origin, kept: Kept) -> Outcome {
    let source = take_targets(root);
    let mut inliner = Inliner { source, origin, kept, definitions: Definitions::default() };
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

/// A document with all that references lead to, apart from the schema that is about to change.
fn take_targets(root: &mut Value) -> Value {
    let mut leads_elsewhere = false;
    visit(root, &mut |schema| {
        let reference = text(schema, "$ref");
        leads_elsewhere |= reference.is_some_and(|reference| !reference.starts_with(DEFINITIONS));
    });
    if leads_elsewhere {
        return root.clone();
    }
    let definitions = root.as_object_mut().and_then(|root| get_mut(root, "$defs"));
    Value::from_iter(definitions.map(|definitions| ("$defs", definitions.take())))
}

/// Where a subschema will be once it is written.
#[derive(Clone, Copy)]
struct Place {
    depth: usize,
    /// Whether it is the root or one of the root's branches. Those are merged into one object
    /// later, so they cannot stay behind a reference.
    is_root: bool,
}

impl Place {
    const ROOT: Place = Place { depth: 0, is_root: true };
    const DEFINITION: Place = Place { depth: 0, is_root: false };

    fn under(self, keyword: &str) -> Place {
        let is_root = self.is_root && (keyword == "$ref" || COMBINATORS.contains(&keyword));
        Place { depth: self.depth + 1, is_root }
    }
}

struct Inliner {
    source: Value,
    origin: Origin,
    kept: Kept,
    definitions: Definitions,
}

impl Inliner {
    fn target(&mut self, reference: &str, place: Place) -> Outcome<Value> {
        let mut target = resolve(&self.source, reference)?.clone();
        self.inline(&mut target, place)?;
        Ok(target)
    }

    fn inline(&mut self, value: &mut Value, place: Place) -> Outcome {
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
        if !place.is_root && self.kept.contains(&reference) {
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
            let mut name = definition_name(reference.rsplit('/').next().unwrap_or_default());
            while !self.taken.insert(name.clone()) {
                name = format!("{name}_{}", self.queue.len());
            }
            name
        });
        format!("{DEFINITIONS}{name}")
    }
}
