//! The graph of a schema's references: which must stay, and whether any loops or explodes.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use super::{pointer, resolve};
use crate::schema::error::SchemaError;
use crate::schema::keywords::{holds, is_definitions, is_in_place, under};
use crate::schema::{Origin, Outcome};

/// The most subschemas and references that may lie one within another.
pub(crate) const MAX_DEPTH: usize = 128;
/// The API's limit on rendered tools.
const MAX_BYTES: usize = 4 << 20;
/// The most subschemas that may describe one and the same value.
const MAX_ALTERNATIVES: usize = 10_000;

/// References that between them break every cycle, so that all others can be inlined.
pub(crate) fn cycles(root: &Value, origin: Origin) -> Outcome<HashSet<String>> {
    Ok(find_cycles(root, origin)?)
}

pub(crate) fn find_cycles(root: &Value, origin: Origin) -> Result<HashSet<String>, SchemaError> {
    let mut graph = Graph::new(root, Unit::Bytes);
    graph.targets.insert("#", Target::OPEN);
    let mut bytes = graph.size(root, "#", 0)?;
    let mut cycles = HashSet::new();
    // Each of these is written out once more, in `$defs`.
    for (reference, target) in graph.targets.iter().filter(|(_, target)| target.holds_itself) {
        bytes = bytes.saturating_add(target.size.unwrap_or(0));
        cycles.insert((*reference).to_owned());
    }
    check_bytes(bytes)?;
    if origin == Origin::Foreign {
        check_alternatives(root, graph.targets.into_keys())?;
    }
    Ok(cycles)
}

pub(crate) fn check_bytes(bytes: usize) -> Result<(), SchemaError> {
    if bytes > MAX_BYTES {
        let cause = "the schema is over 4 MiB with its references written out";
        return Err(SchemaError::at_root(cause));
    }
    Ok(())
}

/// Checks that a value is held to few enough subschemas. With `A: {"allOf": [{"$ref": "A"}]}`
/// there is no end to them.
fn check_alternatives<'a>(
    root: &'a Value,
    references: impl Iterator<Item = &'a str>,
) -> Result<(), SchemaError> {
    let mut graph = Graph::new(root, Unit::Alternatives);
    for reference in references {
        if graph.follow(reference, "#", 0)? > MAX_ALTERNATIVES {
            let cause =
                format!("the schema has over {MAX_ALTERNATIVES} alternatives for one value");
            return Err(error_in(reference, cause));
        }
    }
    Ok(())
}

/// What the size of a schema is counted in.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    /// Its bytes once inlined, roughly.
    Bytes,
    /// The subschemas that describe its own value, and not a property or an item.
    Alternatives,
}

struct Target {
    /// `None` while the target is being measured.
    size: Option<usize>,
    holds_itself: bool,
}

impl Target {
    const OPEN: Target = Target { size: None, holds_itself: false };
}

struct Graph<'a> {
    root: &'a Value,
    unit: Unit,
    targets: BTreeMap<&'a str, Target>,
}

impl<'a> Graph<'a> {
    fn new(root: &'a Value, unit: Unit) -> Self {
        Graph { root, unit, targets: BTreeMap::new() }
    }

    /// `within` is the reference whose target `schema` is a part of.
    fn size(
        &mut self,
        schema: &'a Value,
        within: &str,
        depth: usize,
    ) -> Result<usize, SchemaError> {
        let Value::Object(schema) = schema else { return Ok(1) };
        if depth > MAX_DEPTH {
            return Err(error_in(within, too_deep()));
        }
        let mut size: usize = 1;
        let mut reference = None;
        for (keyword, value) in schema {
            if keyword == "$ref" {
                reference = value.as_str();
            }
            match self.unit {
                Unit::Bytes if is_definitions(keyword) => continue,
                Unit::Bytes => size = size.saturating_add(keyword_bytes(keyword, value)),
                Unit::Alternatives if is_in_place(keyword) => {}
                Unit::Alternatives => continue,
            }
            for child in under(keyword, value) {
                size = size.saturating_add(self.size(child, within, depth + 1)?);
            }
        }
        if let Some(reference) = reference {
            size = size.saturating_add(self.follow(reference, within, depth + 1)?);
        }
        Ok(size)
    }

    /// What the reference adds to the size of the schema that has it.
    fn follow(
        &mut self,
        reference: &'a str,
        within: &str,
        depth: usize,
    ) -> Result<usize, SchemaError> {
        let mut measured = None;
        if !self.targets.contains_key(reference) {
            self.targets.insert(reference, Target::OPEN);
            let schema = resolve(self.root, reference).map_err(|cause| error_in(within, cause))?;
            measured = Some(self.size(schema, reference, depth)?);
        }
        let target = self.targets.entry(reference).or_insert(Target::OPEN);
        target.size = target.size.or(measured);
        match target.size {
            Some(size) if !target.holds_itself => Ok(size),
            None if self.unit == Unit::Alternatives => {
                let cause = "the schema's references loop without ever describing a value";
                Err(error_in(reference, cause))
            }
            // The reference stays, so its target is not written here.
            _ => {
                target.holds_itself = true;
                Ok(1)
            }
        }
    }
}

fn error_in(reference: &str, cause: impl Into<String>) -> SchemaError {
    SchemaError::at(pointer::of_reference(reference).unwrap_or_default(), cause)
}

pub(crate) fn too_deep() -> String {
    format!("the schema is nested over {MAX_DEPTH} levels deep")
}

/// The quotes, colon and comma of a member.
const MEMBER_BYTES: usize = 4;

/// Roughly the bytes of a keyword and its value, less the subschemas in it.
pub(crate) fn keyword_bytes(keyword: &str, value: &Value) -> usize {
    let value_bytes = match value {
        Value::Array(items) if holds(keyword).is_some() => items.len(),
        Value::Object(members) if holds(keyword).is_some() => {
            members.keys().map(|key| key.len() + MEMBER_BYTES).sum()
        }
        data => data_bytes(data),
    };
    keyword.len() + MEMBER_BYTES + value_bytes
}

fn data_bytes(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len() + 2,
        Value::Array(items) => items.iter().map(|item| data_bytes(item) + 1).sum(),
        Value::Object(members) => {
            members.iter().map(|(key, member)| key.len() + MEMBER_BYTES + data_bytes(member)).sum()
        }
        Value::Number(number) => match number.as_u64() {
            Some(whole) => whole.checked_ilog10().unwrap_or(0) as usize + 1,
            None => number.to_string().len(),
        },
        Value::Null | Value::Bool(_) => 4,
    }
}
