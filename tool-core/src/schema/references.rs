//! Follows a schema's references: which must stay, and whether any dangles, loops or explodes.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::keywords::{Holds, holds, is_definitions, is_in_place, text, under};
use super::{Origin, Outcome};

/// The most subschemas and references that may lie one within another.
pub(super) const MAX_DEPTH: usize = 128;
/// The API's limit on rendered tools.
const MAX_BYTES: usize = 4 << 20;
/// The most subschemas that may describe one and the same value.
const MAX_IN_PLACE: usize = 10_000;

/// The JSON pointer in a local reference.
pub(super) fn pointer(reference: &str) -> Option<String> {
    let mut parts = reference.strip_prefix('#')?.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        bytes.push(u8::from_str_radix(part.get(..2)?, 16).ok()?);
        bytes.extend(part[2..].bytes());
    }
    String::from_utf8(bytes).ok()
}

pub(super) fn resolve<'a>(root: &'a Value, reference: &str) -> Outcome<&'a Value> {
    let target = match reference.strip_prefix("#/$defs/") {
        // The usual case, in a tenth of the time.
        Some(name) if !name.contains(['/', '~', '%']) => root["$defs"].get(name),
        _ => pointer(reference).and_then(|pointer| root.pointer(&pointer)),
    };
    target.filter(|target| target.is_object() || target.is_boolean()).ok_or_else(|| {
        let mut message = crate::text::Text::of(&["the reference "]);
        message.quoted(reference.as_bytes());
        format!(
            "{} leads to no schema; only JSON pointers such as \"#/$defs/Name\" are followed",
            message.as_str()
        )
    })
}

/// One step of a JSON pointer.
pub(super) fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

/// A `schema_with` may give a whole document, as `schema_for!` does, whose references start at its
/// own root. This makes them start at the tool's. `at` is the way here, and `base` to that root.
pub(super) fn rebase(schema: &mut Value, at: &str, base: &str) {
    let Value::Object(schema) = schema else { return };
    let base = if schema.contains_key("$schema") { at } else { base };
    for (keyword, value) in schema {
        match (holds(keyword), value) {
            (None, Value::String(target)) if keyword == "$ref" && target.starts_with('#') => {
                target.replace_range(..1, base);
            }
            (Some(Holds::One), child) => rebase(child, &format!("{at}/{keyword}"), base),
            (Some(Holds::List), Value::Array(list)) => {
                for (index, child) in list.iter_mut().enumerate() {
                    rebase(child, &format!("{at}/{keyword}/{index}"), base);
                }
            }
            (Some(Holds::Named), Value::Object(named)) => {
                for (name, child) in named {
                    let name = escape(name).replace('%', "%25");
                    rebase(child, &format!("{at}/{keyword}/{name}"), base);
                }
            }
            _ => {}
        }
    }
}

pub(crate) fn is_recursive(root: &Value) -> bool {
    cycles(root, Origin::Derived).is_ok_and(|kept| !kept.is_empty())
}

/// References that between them break every cycle, so that all others can be inlined.
pub(super) fn cycles(root: &Value, origin: Origin) -> Outcome<HashSet<String>> {
    let mut graph = Graph { root, sizes: HashMap::from([("#", None)]), cycles: HashSet::new() };
    let mut bytes = graph.size(root, 0, false)?;
    for reference in &graph.cycles {
        bytes = bytes.saturating_add(graph.sizes[reference].unwrap_or(0));
    }
    if bytes > MAX_BYTES {
        return Err("the schema is over 4 MiB with its references written out".into());
    }
    let Graph { sizes, cycles, .. } = graph;
    if origin == Origin::Foreign {
        let mut in_place = Graph { root, sizes: HashMap::new(), cycles: HashSet::new() };
        let mut references: Vec<_> = sizes.into_keys().collect();
        references.sort_unstable();
        for reference in references {
            if in_place.follow(reference, 0, true)? > MAX_IN_PLACE {
                return Err(format!(
                    "the schema has over {MAX_IN_PLACE} alternatives for one value"
                ));
            }
            if !in_place.cycles.is_empty() {
                return Err("the schema's references loop without ever describing a value".into());
            }
        }
    }
    Ok(cycles.into_iter().map(str::to_owned).collect())
}

struct Graph<'a> {
    root: &'a Value,
    /// `None` while a reference is being followed.
    sizes: HashMap<&'a str, Option<usize>>,
    cycles: HashSet<&'a str>,
}

impl<'a> Graph<'a> {
    /// The bytes of `schema` once inlined, roughly; or with `in_place`, how many subschemas
    /// describe its own value.
    fn size(&mut self, schema: &'a Value, depth: usize, in_place: bool) -> Outcome<usize> {
        let Value::Object(schema) = schema else { return Ok(1) };
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let mut size: usize = 1;
        for (keyword, value) in schema {
            if is_definitions(keyword) || in_place && !is_in_place(keyword) {
                continue;
            }
            if !in_place {
                size = size
                    .saturating_add(keyword.len() + 4 + data_size(value, holds(keyword).is_none()));
            }
            for child in under(keyword, value) {
                size = size.saturating_add(self.size(child, depth + 1, in_place)?);
            }
        }
        match text(schema, "$ref") {
            Some(reference) => {
                Ok(size.saturating_add(self.follow(reference, depth + 1, in_place)?))
            }
            None => Ok(size),
        }
    }

    fn follow(&mut self, reference: &'a str, depth: usize, in_place: bool) -> Outcome<usize> {
        match self.sizes.get(reference) {
            Some(None) => drop(self.cycles.insert(reference)),
            Some(Some(_)) => {}
            None => {
                self.sizes.insert(reference, None);
                let size = self.size(resolve(self.root, reference)?, depth, in_place)?;
                self.sizes.insert(reference, Some(size));
            }
        }
        Ok(self.sizes[reference].filter(|_| !self.cycles.contains(reference)).unwrap_or(1))
    }
}

pub(super) fn too_deep() -> String {
    format!("the schema is nested over {MAX_DEPTH} levels deep")
}

fn data_size(value: &Value, whole: bool) -> usize {
    let below = |value| if whole { data_size(value, true) } else { 0 };
    match value {
        Value::String(text) => text.len() + 2,
        Value::Array(items) => items.iter().map(|item| below(item) + 1).sum(),
        Value::Object(members) => {
            members.iter().map(|(key, value)| key.len() + 4 + below(value)).sum()
        }
        Value::Number(number) => number.to_string().len(),
        _ => 4,
    }
}
