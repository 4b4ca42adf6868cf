//! Puts a finished schema inside one that someone else's generator is writing.

use schemars::{Schema, SchemaGenerator};
use serde_json::Value;

use super::Map;
use super::keywords::{get_mut, transform};
use super::references::DEFINITIONS;

/// The schema without its `$defs`, which go among the generator's own.
pub(crate) fn embed(mut schema: Value, generator: &mut SchemaGenerator) -> Schema {
    let definitions = schema.as_object_mut().and_then(|root| root.shift_remove("$defs"));
    if let Some(Value::Object(definitions)) = definitions {
        let prefix = add_definitions(&definitions, generator);
        redirect(&mut schema, &reference_start(&prefix, generator));
    }
    Schema::try_from(schema).unwrap_or_default()
}

/// Adds them under the first prefix that gives no name a second meaning, and returns that.
fn add_definitions(definitions: &Map, generator: &mut SchemaGenerator) -> String {
    let mut prefix = String::from("Checked");
    loop {
        let start = reference_start(&prefix, generator);
        let mut renamed = Map::new();
        for (name, definition) in definitions {
            let mut definition = definition.clone();
            redirect(&mut definition, &start);
            renamed.insert(format!("{prefix}{name}"), definition);
        }
        let known = generator.definitions_mut();
        if renamed.iter().all(|(name, new)| known.get(name).is_none_or(|old| old == new)) {
            known.extend(renamed);
            return prefix;
        }
        prefix.push('_');
    }
}

fn reference_start(prefix: &str, generator: &SchemaGenerator) -> String {
    let path = generator.settings().definitions_path.trim_start_matches('#').trim_end_matches('/');
    format!("#{path}/{prefix}")
}

fn redirect(schema: &mut Value, start: &str) {
    transform(schema, &mut |subschema| {
        if let Some(Value::String(reference)) = get_mut(subschema, "$ref")
            && let Some(name) = reference.strip_prefix(DEFINITIONS)
        {
            *reference = format!("{start}{name}");
        }
    });
}
