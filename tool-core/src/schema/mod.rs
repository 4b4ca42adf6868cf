//! From a schema as a generator wrote it to the one that is sent, and from a schema to a shape.

mod alternatives;
mod derived;
mod embed;
mod error;
mod foreign;
mod inline;
mod integers;
pub(crate) mod keywords;
mod limits;
mod merge;
pub(crate) mod nulls;
mod output;
mod reader;
mod references;
mod slim;
mod strict;
mod subset;
mod unions;
mod validate;

pub(crate) use derived::{Built, Derived, flatten_root, is_drafting};
pub(crate) use embed::embed;
pub(crate) use error::SchemaError;
pub(crate) use foreign::{Converted, admit_as_it_is, adopt, flatten_foreign_root, slim_foreign};
pub(crate) use integers::find_large_integer;
pub(crate) use output::{output_schema, slim_output_schema};
pub(crate) use reader::ReadShape;
pub(crate) use references::{is_recursive, resolve};
pub(crate) use strict::{OR_REMOVE_STRICT, make_strict};
pub(crate) use subset::{Construct, Subset, Takes};
pub(crate) use validate::validate;

use serde_json::Value;

type Map = serde_json::Map<String, Value>;

const NOT_AN_OBJECT: &str = "the root of the schema must have the type \"object\"";

/// Who wrote a schema, which decides how much may be assumed about it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    /// schemars did, for a type that serde reads.
    Derived,
    Foreign,
}

/// Gives the root the `type` that every input has.
pub(crate) fn plain_root(schema: &mut Value) -> Result<(), String> {
    let root = schema.as_object_mut().ok_or(NOT_AN_OBJECT)?;
    match root.get("type") {
        Some(kind) if kind == "object" => {}
        Some(_) if !keywords::has_type(root, "object") => return Err(NOT_AN_OBJECT.into()),
        _ => drop(root.shift_insert(0, "type".into(), "object".into())),
    }
    Ok(())
}
