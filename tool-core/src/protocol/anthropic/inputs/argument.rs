//! The Rust types of the built-in tools' arguments.

use std::time::Duration;

use serde_json::{Value, json};

/// A field of a built-in input.
pub(super) trait Argument: Sized {
    const IS_REQUIRED: bool = true;

    fn schema() -> Value;

    /// Converts a value that fits the schema. The error is for the model, and is about a rule that
    /// the schema does not have.
    fn read(value: Value) -> Result<Self, String>;
}

/// For a value that the checker should have refused.
pub(super) fn unexpected() -> String {
    "this value is not of the expected type".into()
}

impl Argument for String {
    fn schema() -> Value {
        json!({"type": "string"})
    }

    fn read(value: Value) -> Result<Self, String> {
        match value {
            Value::String(text) => Ok(text),
            _ => Err(unexpected()),
        }
    }
}

impl Argument for bool {
    fn schema() -> Value {
        json!({"type": "boolean"})
    }

    fn read(value: Value) -> Result<Self, String> {
        value.as_bool().ok_or_else(unexpected)
    }
}

impl Argument for u32 {
    fn schema() -> Value {
        json!({"type": "integer", "minimum": 0, "maximum": u32::MAX})
    }

    /// JSON Schema's `integer` takes `2.0`.
    fn read(value: Value) -> Result<Self, String> {
        value.as_f64().map(|whole| whole as u32).ok_or_else(unexpected)
    }
}

/// A number of seconds.
impl Argument for Duration {
    fn schema() -> Value {
        json!({"type": "number", "minimum": 0})
    }

    fn read(value: Value) -> Result<Self, String> {
        let seconds = value.as_f64().ok_or_else(unexpected)?;
        Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string())
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn schema() -> Value {
        json!({"type": "array", "items": T::schema()})
    }

    fn read(value: Value) -> Result<Self, String> {
        let Value::Array(items) = value else { return Err(unexpected()) };
        items.into_iter().map(T::read).collect()
    }
}

impl<const N: usize> Argument for [u32; N] {
    fn schema() -> Value {
        json!({"type": "array", "items": u32::schema(), "minItems": N, "maxItems": N})
    }

    fn read(value: Value) -> Result<Self, String> {
        Vec::read(value)?.try_into().map_err(|_| unexpected())
    }
}

/// The schema is that of `T`. `null` is added once the parameter's bounds have been.
impl<T: Argument> Argument for Option<T> {
    const IS_REQUIRED: bool = false;

    fn schema() -> Value {
        T::schema()
    }

    fn read(value: Value) -> Result<Self, String> {
        if value.is_null() { Ok(None) } else { T::read(value).map(Some) }
    }
}
