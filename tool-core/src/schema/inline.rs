//! Writes each definition where it is used. Only cycles keep a `$ref`.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::keywords::{
    COMBINATORS, combine, holds, is_annotation, is_definitions, text, under_mut, visit,
};
use super::references::{MAX_DEPTH, cycles, resolve, too_deep};
use super::{Map, Origin, Outcome};

/// With `keep`, only what the root itself is made of is written in place.
pub(super) fn inline(root: &mut Value, origin: Origin, keep: bool) -> Outcome {
    let kept = if keep { None } else { Some(cycles(root, origin)?) };
    let source = &targets(root);
    let mut inliner = Inliner {
        source,
        origin,
        kept,
        names: HashMap::new(),
        taken: HashSet::new(),
        queue: Vec::new(),
    };
    inliner.schema(root, 0, true)?;
    let mut definitions = Map::new();
    while let Some(reference) = inliner.queue.get(definitions.len()).cloned() {
        let definition = inliner.target(&reference, 0, false)?;
        definitions.insert(inliner.names[&reference].clone(), definition);
    }
    if let (Value::Object(root), false) = (root, definitions.is_empty()) {
        root.insert("$defs".into(), definitions.into());
    }
    Ok(())
}

/// All that references lead to, apart from the schema that is about to change.
fn targets(root: &mut Value) -> Value {
    let mut elsewhere = false;
    visit(root, &mut |schema| {
        elsewhere |= text(schema, "$ref").is_some_and(|it| !it.starts_with("#/$defs/"));
    });
    match root.get_mut("$defs") {
        Some(definitions) if !elsewhere => Value::from_iter([("$defs", definitions.take())]),
        _ => root.clone(),
    }
}

struct Inliner<'a> {
    source: &'a Value,
    origin: Origin,
    /// The references that stay, or `None` for all.
    kept: Option<HashSet<String>>,
    names: HashMap<String, String>,
    taken: HashSet<String>,
    /// The references that have stayed, in order of first use.
    queue: Vec<String>,
}

impl Inliner<'_> {
    fn target(&mut self, reference: &str, depth: usize, at_root: bool) -> Outcome<Value> {
        let mut target = resolve(self.source, reference)?.clone();
        self.schema(&mut target, depth, at_root).map(|()| target)
    }

    fn schema(&mut self, whole: &mut Value, depth: usize, at_root: bool) -> Outcome {
        let Value::Object(schema) = whole else { return Ok(()) };
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        if schema.keys().any(|keyword| is_definitions(keyword)) {
            schema.retain(|keyword, _| !is_definitions(keyword));
        }
        for (keyword, value) in schema.iter_mut() {
            for child in under_mut(keyword, value) {
                self.schema(child, depth + 1, at_root && COMBINATORS.contains(&&**keyword))?;
            }
        }
        let Some(reference) = text(schema, "$ref").map(str::to_owned) else { return Ok(()) };
        schema.shift_remove("$ref");
        if !at_root && self.kept.as_ref().is_none_or(|kept| kept.contains(&reference)) {
            schema.shift_insert(0, "$ref".into(), self.keep(reference).into());
            return Ok(());
        }
        match self.target(&reference, depth + 1, at_root)? {
            Value::Bool(true) => {}
            Value::Bool(false) => *whole = false.into(),
            Value::Object(mut target) if self.can_combine(&target, schema) => {
                combine(&mut target, std::mem::take(schema));
                *schema = target;
            }
            target => match schema.get_mut("allOf") {
                Some(Value::Array(parts)) => parts.push(target),
                _ => drop(schema.insert("allOf".into(), json!([target]))),
            },
        }
        Ok(())
    }

    /// Whether one schema with the keywords of both means what the two mean together.
    fn can_combine(&self, target: &Map, beside: &Map) -> bool {
        self.origin == Origin::Derived
            || beside.iter().all(|(keyword, value)| match target.get(keyword) {
                _ if is_annotation(keyword) => true,
                _ if holds(keyword).is_some() || keyword.ends_with("Contains") => false,
                theirs => theirs.is_none_or(|theirs| theirs == value),
            })
    }

    /// Gives a kept definition a place in `$defs`, where slimming cannot move it.
    fn keep(&mut self, reference: String) -> String {
        if reference == "#" {
            return reference;
        }
        let name = self.names.entry(reference).or_insert_with_key(|reference| {
            self.queue.push(reference.clone());
            let last = reference.rsplit('/').next().unwrap_or_default();
            let mut name = last.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            while !self.taken.insert(name.clone()) {
                name = format!("{name}_{}", self.queue.len());
            }
            name
        });
        format!("#/$defs/{name}")
    }
}
