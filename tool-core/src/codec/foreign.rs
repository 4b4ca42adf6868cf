//! The codec of a schema that no Rust type stands behind.

use serde_json::Value;

use super::Decoder;
use crate::schema::ReadShape;

/// Checks inputs against a JSON Schema.
pub(crate) struct ForeignCodec {
    shape: ReadShape,
}

impl ForeignCodec {
    pub(crate) fn new(schema: &Value) -> Result<Self, String> {
        Ok(ForeignCodec { shape: ReadShape::read(schema, true)? })
    }

    /// A decoder that repairs slips and refuses unknown keys.
    pub(crate) fn decoder(&self) -> Decoder<'_> {
        Decoder::new(self.shape.get())
    }

    /// The parts of the schema that cannot be enforced, in words.
    pub(crate) fn unenforced(&self) -> impl Iterator<Item = &str> {
        self.shape.unenforced(true)
    }
}
