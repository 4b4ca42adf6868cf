//! Why a schema cannot be used, and where in it.

use std::fmt::{self, Display};

use super::references::escape;

#[derive(Debug)]
pub(crate) struct SchemaError {
    /// The JSON pointer of the part at fault, which is empty for the schema as a whole.
    pub(crate) pointer: String,
    pub(crate) cause: String,
}

impl SchemaError {
    pub(crate) fn at(pointer: impl Into<String>, cause: impl Into<String>) -> Self {
        SchemaError { pointer: pointer.into(), cause: cause.into() }
    }

    pub(crate) fn at_root(cause: impl Into<String>) -> Self {
        SchemaError::at("", cause)
    }

    /// The same error, seen from the value that has this one under `key`.
    pub(crate) fn under(self, key: &str) -> Self {
        SchemaError::at(format!("/{}{}", escape(key), self.pointer), self.cause)
    }
}

impl Display for SchemaError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // A key may be of any length, and `{:?}` escapes its quotes and control characters.
        write!(formatter, "at {:?}: {}", format!("#{:.2000}", self.pointer), self.cause)
    }
}

impl From<SchemaError> for String {
    fn from(error: SchemaError) -> String {
        error.to_string()
    }
}
