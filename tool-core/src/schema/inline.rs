//! Writes each definition where it is used. Only cycles keep a `$ref`.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::keywords::{COMBINATORS, Holds, combine, holds, is_annotation, is_definitions, text};
use super::references::{MAX_DEPTH, cycles, resolve, too_deep};
use super::{Map, Origin, Outcome};

/// With `keep`, only what the root itself is made of is written in place.
pub(super) fn inline(root: &Value, origin: Origin, keep: bool) -> Outcome<Value> {
    let kept = if keep { None } else { Some(cycles(root, origin)?) };
    let mut inliner = Inliner {
        root,
        origin,
        kept,
        names: HashMap::new(),
        taken: HashSet::new(),
        queue: Vec::new(),
    };
    let mut inlined = inliner.schema(root, 0, true)?;
    let mut definitions = Map::new();
    while let Some(&reference) = inliner.queue.get(definitions.len()) {
        let definition = inliner.schema(resolve(root, reference)?, 0, false)?;
        definitions.insert(inliner.names[reference].clone(), definition);
    }
    if let (Value::Object(root), false) = (&mut inlined, definitions.is_empty()) {
        root.insert("$defs".into(), definitions.into());
    }
    Ok(inlined)
}

struct Inliner<'a> {
    root: &'a Value,
    origin: Origin,
    /// The references that stay, or `None` for all.
    kept: Option<HashSet<&'a str>>,
    names: HashMap<&'a str, String>,
    taken: HashSet<String>,
    /// The references that have stayed, in order of first use.
    queue: Vec<&'a str>,
}

impl<'a> Inliner<'a> {
    fn schema(&mut self, schema: &'a Value, depth: usize, at_root: bool) -> Outcome<Value> {
        let Value::Object(schema) = schema else { return Ok(schema.clone()) };
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let mut copy = Map::with_capacity(schema.len());
        for (keyword, value) in
            schema.iter().filter(|(key, _)| !is_definitions(key) && *key != "$ref")
        {
            let at_root = at_root && COMBINATORS.contains(&keyword.as_str());
            let mut child = |child| self.schema(child, depth + 1, at_root);
            let value = match (holds(keyword), value) {
                (Some(Holds::One), _) => child(value)?,
                (Some(Holds::List), Value::Array(list)) => {
                    list.iter().map(child).collect::<Outcome<_>>()?
                }
                (Some(Holds::Named), Value::Object(named)) => {
                    let named = named.iter().map(|(name, value)| Ok((name.clone(), child(value)?)));
                    Value::Object(named.collect::<Outcome<_>>()?)
                }
                _ => value.clone(),
            };
            copy.insert(keyword.clone(), value);
        }
        let Some(reference) = text(schema, "$ref") else { return Ok(copy.into()) };
        if !at_root && self.kept.as_ref().is_none_or(|kept| kept.contains(reference)) {
            copy.shift_insert(0, "$ref".into(), self.keep(reference).into());
            return Ok(copy.into());
        }
        Ok(match self.schema(resolve(self.root, reference)?, depth + 1, at_root)? {
            Value::Bool(true) => copy.into(),
            Value::Object(mut target) if self.can_combine(&target, &copy) => {
                combine(&mut target, copy);
                target.into()
            }
            Value::Bool(false) => false.into(),
            target => {
                match copy.get_mut("allOf") {
                    Some(Value::Array(parts)) => parts.push(target),
                    _ => drop(copy.insert("allOf".into(), json!([target]))),
                }
                copy.into()
            }
        })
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
    fn keep(&mut self, reference: &'a str) -> String {
        if reference == "#" {
            return reference.into();
        }
        let name = self.names.entry(reference).or_insert_with(|| {
            self.queue.push(reference);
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
