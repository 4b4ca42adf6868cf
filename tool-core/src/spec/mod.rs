//! One tool, as no protocol in particular has it. A protocol applies its own rules when it renders
//! one.

mod derived;
mod edit;
mod error;
mod shared_schema;

pub use derived::Spec;
use edit::NarrowedShape;
pub use edit::ToolEdit;
pub use error::DefinitionError;
pub(crate) use error::start_message;
pub(crate) use shared_schema::SharedSchema;

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;

use crate::codec::{Codec, Decoder, ForeignCodec, InputError};
use crate::schema;
use crate::shape::SchemaFn;

/// A tool whose input has a schema, whether a Rust type stands behind it or not.
#[derive(Clone)]
pub(crate) struct ToolSpec {
    pub(crate) name: Cow<'static, str>,
    /// The name that its server has for it, for a tool that was loaded from one.
    pub(crate) original_name: Option<String>,
    /// Empty if the tool has none.
    pub(crate) description: Cow<'static, str>,
    /// Slim, and with every constraint in it. Its root may be a union.
    pub(crate) schema: SharedSchema,
    pub(crate) examples: Vec<Value>,
    pub(crate) options: Options,
    pub(crate) metadata: Metadata,
    pub(crate) input: Input,
    /// What calls are checked against once a list has edited a parameter.
    narrowed: Option<Arc<NarrowedShape>>,
}

/// How the user wants the tool to be called.
#[derive(Clone, Default)]
pub(crate) struct Options {
    pub(crate) strict: bool,
    pub(crate) allowed_callers: Option<Vec<String>>,
    pub(crate) eager_input_streaming: Option<bool>,
}

/// What a tool says of itself for a client to show or act on. `None` leaves it unsaid.
#[derive(Clone, Default)]
pub(crate) struct Metadata {
    pub(crate) title: Option<Cow<'static, str>>,
    pub(crate) read_only: Option<bool>,
    pub(crate) destructive: Option<bool>,
    pub(crate) idempotent: Option<bool>,
    pub(crate) open_world: Option<bool>,
    pub(crate) output: Option<OutputSchema>,
}

/// The schema of a tool's structured result.
#[derive(Clone)]
pub(crate) enum OutputSchema {
    Derived(SchemaFn),
    Foreign(Value),
}

/// What checks a tool's calls.
#[derive(Clone)]
pub(crate) enum Input {
    Derived(Codec),
    /// The codec is of the schema as it came, so it enforces bounds that slimming left out.
    Foreign {
        codec: Arc<ForeignCodec>,
        allow_unknown_keys: bool,
        allow_parameter_markup: bool,
        repair: bool,
    },
}

impl Input {
    #[inline]
    fn decoder(&self) -> Result<Decoder<'_>, InputError> {
        match *self {
            Input::Derived(ref codec) => codec.decoder(),
            Input::Foreign { ref codec, allow_unknown_keys, allow_parameter_markup, repair } => {
                Ok(Decoder {
                    allow_unknown_keys,
                    allow_parameter_markup,
                    repair,
                    ..codec.decoder()
                })
            }
        }
    }
}

impl ToolSpec {
    /// A tool whose schema was written elsewhere.
    pub(crate) fn foreign(name: &str, description: &str, schema: &Value) -> Result<Self, String> {
        let adopted = schema::adopt(schema)?;
        let codec = Arc::new(ForeignCodec::new(&adopted.to_enforce())?);
        Ok(ToolSpec {
            name: name.to_owned().into(),
            original_name: None,
            description: clean_description(description).into(),
            schema: adopted.into_slim()?.into(),
            examples: Vec::new(),
            options: Options::default(),
            metadata: Metadata::default(),
            input: Input::Foreign {
                codec,
                allow_unknown_keys: false,
                allow_parameter_markup: false,
                repair: true,
            },
            narrowed: None,
        })
    }

    #[inline]
    pub(crate) fn decoder(&self) -> Result<Decoder<'_>, InputError> {
        let decoder = Decoder { is_strict: self.options.strict, ..self.input.decoder()? };
        Ok(match &self.narrowed {
            Some(narrowed) => Decoder { shape: narrowed.get(), ..decoder },
            None => decoder,
        })
    }

    /// Whether the compiler has not seen all of the schema, so that rendering must check it.
    pub(crate) fn has_unchecked_parts(&self) -> Result<bool, String> {
        match &self.input {
            Input::Derived(codec) => codec.has_unchecked_parts(),
            Input::Foreign { .. } => Ok(true),
        }
    }

    /// Whether an object in the schema that lists no properties may hold any.
    pub(crate) fn has_free_form_objects(&self) -> Result<bool, String> {
        match &self.input {
            Input::Derived(codec) => codec.has_free_form_objects(),
            Input::Foreign { .. } => Ok(true),
        }
    }

    /// Sees that each example is a call that needs no repair.
    pub(crate) fn check_examples(&self) -> Result<(), String> {
        if self.examples.is_empty() {
            return Ok(());
        }
        self.decoder().map_err(|error| error.to_string())?.check_examples(&self.examples)
    }

    /// The parts of the schema that calls cannot be checked against, in words.
    pub(crate) fn unenforced(&self) -> Vec<&str> {
        match &self.input {
            Input::Derived(codec) => codec.unenforced(),
            Input::Foreign { codec, .. } => codec.unenforced().collect(),
        }
    }

    pub(crate) fn error(&self, cause: impl Into<String>) -> DefinitionError {
        DefinitionError::of_tool(&self.name, cause)
    }
}

/// The text without a byte-order mark, carriage returns or white space around it.
pub(crate) fn clean_description(text: &str) -> String {
    tool_core_shared::clean_text(text)
}
