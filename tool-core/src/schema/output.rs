//! The schema of a tool's structured result.

use schemars::generate::SchemaSettings;
use serde_json::Value;
use tool_core_shared::{Comment, clean_doc};

use super::keywords::transform;
use crate::shape::SchemaFn;

/// Describes what the type serializes to, in which an `Option` is present and may be `null`.
pub(crate) fn output_schema(generate: SchemaFn) -> Result<Value, String> {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let mut schema = generate(generator).to_value();
    transform(&mut schema, &mut |schema| {
        // A default says nothing of a result, and may have been read from the environment.
        schema.shift_remove("default");
        if let Some(Value::String(description)) = schema.get_mut("description") {
            *description = clean_doc(description, Comment::Unknown);
        }
    });
    slim_output_schema(&schema)
}

/// Checks and slims a schema of any root, which is always written as an object.
pub(crate) fn slim_output_schema(schema: &Value) -> Result<Value, String> {
    let mut schema = super::slim_foreign(schema).map_err(|cause| format!("its output: {cause}"))?;
    match &mut schema {
        // It is the type's name.
        Value::Object(root) => drop(root.shift_remove("title")),
        Value::Bool(false) => return Err("its output: the schema allows no value".into()),
        any => *any = Value::Object(super::Map::new()),
    }
    Ok(schema)
}
