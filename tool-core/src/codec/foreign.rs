//! The codec of a schema that no Rust type stands behind.

use serde_json::Value;

use super::Decoder;
use crate::schema::OwnedShape;

/// Checks inputs against a JSON Schema.
pub(crate) struct ForeignCodec {
    shape: OwnedShape,
}

impl ForeignCodec {
    pub(crate) fn new(schema: &Value) -> Result<Self, String> {
        Ok(ForeignCodec { shape: OwnedShape::read(schema, true)? })
    }

    /// A decoder that repairs slips and refuses unknown keys.
    pub(crate) fn decoder(&self) -> Decoder {
        // SAFETY: a decoder is used within a call on `self`, and gives back only owned data.
        Decoder { shape: unsafe { self.shape.get() }, allow_unknown_keys: false, repair: true }
    }

    /// The parts of the schema that cannot be enforced, in words.
    pub(crate) fn unenforced(&self) -> impl Iterator<Item = &str> {
        self.shape.unenforced(true)
    }
}
