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

    /// About one of the root's properties.
    pub(crate) fn at_property(key: &str, cause: impl Into<String>) -> Self {
        SchemaError::at(format!("/properties/{}", escape(key)), cause)
    }

    pub(crate) fn at_root(cause: impl Into<String>) -> Self {
        SchemaError::at("", cause)
    }
}

impl Display for SchemaError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        /// A key can be megabytes long.
        const LONGEST_POINTER: usize = 1000;
        let mut letters = self.pointer.chars();
        let shown: String = letters.by_ref().take(LONGEST_POINTER).collect();
        let ellipsis = if letters.next().is_some() { "..." } else { "" };
        write!(formatter, "at {:?}{ellipsis}: {}", format!("#{shown}"), self.cause)
    }
}

impl From<SchemaError> for String {
    fn from(error: SchemaError) -> String {
        error.to_string()
    }
}
