//! The codec of a Rust type.

use std::sync::OnceLock;

use serde_json::Value;

use super::{Decoder, InputError, ProblemKind};
use crate::json::Read;
use crate::schema::{self, Derived, OwnedShape};
use crate::shape::{SchemaFn, Shape};
use crate::text::Text;

/// A type by its three descriptions: the derive's, schemars' and serde's.
#[derive(Clone, Copy)]
pub struct Codec {
    pub shape: &'static Shape,
    pub generate: SchemaFn,
    /// The type's `Deserialize`, with the value dropped.
    pub read: Read<()>,
    pub options: CodecOptions,
    /// Apart from the rest, as a const cannot read from a static that holds a `OnceLock`.
    pub cache: &'static CodecCache,
}

/// The `#[tool(...)]` keys that change a type's schema or how it is read.
#[derive(Clone, Copy)]
pub struct CodecOptions {
    /// The schema will be rewritten for some strict mode.
    pub strict: bool,
    pub keep_refs: bool,
    pub show_default: bool,
    pub allow_unknown_keys: bool,
    /// A string may hold what looks like a leaked `parameter` tag.
    pub allow_parameter_markup: bool,
    pub no_repair: bool,
    pub allow_unenforced_patterns: bool,
}

impl CodecOptions {
    pub const DEFAULT: CodecOptions = CodecOptions {
        strict: false,
        keep_refs: false,
        show_default: false,
        allow_unknown_keys: false,
        allow_parameter_markup: false,
        no_repair: false,
        allow_unenforced_patterns: false,
    };
}

/// What a codec works out at first use.
#[derive(Default)]
pub struct CodecCache {
    filled: OnceLock<Result<Option<OwnedShape>, String>>,
    schema: OnceLock<Result<(Value, bool), String>>,
}

impl CodecCache {
    pub const fn new() -> CodecCache {
        CodecCache { filled: OnceLock::new(), schema: OnceLock::new() }
    }
}

impl Codec {
    /// The slim schema, with nothing that a protocol decides applied to it. Its root may be a union.
    pub(crate) fn schema(&self) -> Result<&'static Value, String> {
        self.built().map(|built| &built.0)
    }

    /// Whether the compiler could not see all of the type, so that first use must check examples.
    pub(crate) fn has_unchecked_parts(&self) -> Result<bool, String> {
        self.built().map(|built| built.1)
    }

    /// The parts of the schema that calls cannot be checked against, and that were not allowed.
    pub(crate) fn unenforced(&self) -> Vec<&'static str> {
        let filled = self.filled().as_ref().ok().and_then(Option::as_ref);
        let patterns = !self.options.allow_unenforced_patterns;
        filled.iter().flat_map(|shape| shape.unenforced(patterns)).collect()
    }

    #[inline]
    pub(crate) fn decoder(&self) -> Result<Decoder, InputError> {
        let filled = self.filled().as_ref().map_err(|cause| {
            let mut message =
                Text::of(&["the tool cannot check any input, as it is ill defined: "]);
            InputError::whole(ProblemKind::Definition, message.push(cause).as_str().into())
        })?;
        // SAFETY: it is in a static, and so never dropped.
        let shape = filled.as_ref().map_or(self.shape, |shape| unsafe { shape.get() });
        let CodecOptions { allow_unknown_keys, no_repair, .. } = self.options;
        Ok(Decoder { shape, allow_unknown_keys, repair: !no_repair })
    }

    fn built(&self) -> Result<&'static (Value, bool), String> {
        self.cache.schema.get_or_init(|| self.derived().schema()).as_ref().map_err(Clone::clone)
    }

    #[inline]
    fn filled(&self) -> &'static Result<Option<OwnedShape>, String> {
        self.cache.filled.get_or_init(|| schema::fill_holes(self.derived()))
    }

    fn derived(&self) -> Derived {
        // Strict budgets are counted at compile time, where each use of a type counts.
        let keep_refs = self.options.keep_refs && !self.options.strict;
        Derived { shape: self.shape, generate: self.generate, keep_refs }
    }
}
