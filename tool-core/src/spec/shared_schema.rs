//! A schema that a tool, its copies and its rendered form all point to.

use std::ops::Deref;
use std::sync::Arc;

use serde_json::Value;

#[derive(Clone)]
pub(crate) enum SharedSchema {
    /// A type's, which its codec keeps.
    Static(&'static Value),
    Counted(Arc<Value>),
}

impl From<Value> for SharedSchema {
    fn from(schema: Value) -> Self {
        SharedSchema::Counted(Arc::new(schema))
    }
}

impl Deref for SharedSchema {
    type Target = Value;

    fn deref(&self) -> &Value {
        match self {
            SharedSchema::Static(schema) => schema,
            SharedSchema::Counted(schema) => schema,
        }
    }
}
