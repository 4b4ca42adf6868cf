//! Schemas that someone else wrote: an MCP server, an OpenAPI generator, or the user by hand.
//!
//! One pass [converts](convert) such a schema to 2020-12. Calls are checked against what it gives,
//! and what is sent is slimmed from the same.

mod convert;
mod dialects;
mod discriminator;
mod flatten;
mod locate;
mod satisfiable;

use std::borrow::Cow;

use serde_json::Value;

pub(crate) use self::convert::Converted;
pub(crate) use self::flatten::flatten_foreign_root;
use super::error::SchemaError;
use super::inline::inline_by;
use super::integers::leave_out_large_integers;
use super::keywords::{get, has_type};
use super::{Map, NOT_AN_OBJECT, Origin, plain_root, references, slim, validate};

/// A converted schema that can be a tool's: some object fits it.
pub(crate) struct Adopted(Converted);

/// Takes a schema from elsewhere as a tool's.
pub(crate) fn adopt(schema: &Value) -> Result<Adopted, String> {
    let converted = Converted::new(schema)?;
    check_takes_an_object(&converted.schema)?;
    satisfiable::check_some_call_fits(&converted.schema).map_err(|error| converted.trace(error))?;
    Ok(Adopted(converted))
}

impl Adopted {
    /// What calls are checked against. An input is an object, whatever else the root allows.
    pub(crate) fn to_enforce(&self) -> Cow<'_, Value> {
        let mut schema = Cow::Borrowed(&self.0.schema);
        if schema["type"] != "object" {
            schema.to_mut()["type"] = "object".into();
        }
        schema
    }

    /// The schema for the model. Its root may still be a union.
    pub(crate) fn into_slim(self) -> Result<Value, String> {
        let mut schema = inline(self.0)?;
        leave_out_large_integers(&mut schema);
        slim::all(&mut schema);
        // The root may have been a reference to something else.
        check_takes_an_object(&schema)?;
        // A generator puts the type's name here. A description may say more than the tool's.
        if let Value::Object(root) = &mut schema
            && get(root, "title").is_some()
        {
            root.shift_remove("title");
        }
        plain_root(&mut schema)?;
        Ok(schema)
    }
}

/// Slims any schema, which need not be a tool's, without changing what it accepts.
pub(crate) fn slim_foreign(schema: &Value) -> Result<Value, String> {
    let mut schema = inline(Converted::new(schema)?)?;
    slim::all(&mut schema);
    Ok(schema)
}

fn inline(converted: Converted) -> Result<Value, String> {
    let mut schema = converted.schema;
    if converted.usage.is_some() {
        inline_by(&mut schema, Origin::Foreign, converted.usage)?;
    }
    Ok(schema)
}

/// Checks a schema from elsewhere that is sent untouched.
pub(crate) fn admit_as_it_is(schema: &Value) -> Result<(), String> {
    validate(schema)?;
    references::cycles(schema, Origin::Foreign)?;
    if schema["type"] != "object" {
        return Err(SchemaError::at_root(NOT_AN_OBJECT).into());
    }
    Ok(())
}

fn check_takes_an_object(schema: &Value) -> Result<(), SchemaError> {
    match schema {
        Value::Object(root) if type_allows_objects(root) => Ok(()),
        _ => Err(SchemaError::at_root(NOT_AN_OBJECT)),
    }
}

fn type_allows_objects(schema: &Map) -> bool {
    get(schema, "type").is_none() || has_type(schema, "object")
}
