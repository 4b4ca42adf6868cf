//! What `#[derive(Tool)]` writes, and the tool that is made of it at first use.

use std::borrow::Cow;

use serde_json::Value;
use tool_core_shared::CONSTANT_MARK;

use super::{Input, Metadata, Options, OutputSchema, SharedSchema, ToolSpec};
use crate::codec::{Codec, CodecCache, Decoder};
use crate::json::{Json, Node, Read};
use crate::shape::{CodecOptions, SchemaFn, Shape};

/// What the derive knows of a tool, as const data. Most fields are keys of `#[tool(...)]`.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Spec {
    pub name: &'static str,
    pub description: &'static str,
    /// A JSON array.
    pub examples: &'static str,
    /// The values of the user's consts, each of which has a mark in `examples`.
    pub example_constants: &'static [Node<'static>],
    pub shape: &'static Shape<'static>,
    pub generate: SchemaFn,
    pub read: Read<()>,
    pub options: CodecOptions,
    pub defer_loading: bool,
    pub allowed_callers: &'static [&'static str],
    pub eager_input_streaming: Option<bool>,
    pub title: Option<&'static str>,
    pub read_only: Option<bool>,
    pub destructive: Option<bool>,
    pub idempotent: Option<bool>,
    pub open_world: Option<bool>,
    pub output: Option<SchemaFn>,
}

#[doc(hidden)]
impl Spec {
    pub const fn new(
        name: &'static str,
        description: &'static str,
        examples: &'static str,
        shape: &'static Shape<'static>,
        generate: SchemaFn,
        read: Read<()>,
    ) -> Spec {
        Spec {
            name,
            description,
            examples,
            example_constants: &[],
            shape,
            generate,
            read,
            options: CodecOptions::TOOL,
            defer_loading: false,
            allowed_callers: &[],
            eager_input_streaming: None,
            title: None,
            read_only: None,
            destructive: None,
            idempotent: None,
            open_world: None,
            output: None,
        }
    }

    pub(crate) fn metadata(&self) -> Metadata {
        Metadata {
            title: self.title.map(Cow::Borrowed),
            read_only: self.read_only,
            destructive: self.destructive,
            idempotent: self.idempotent,
            open_world: self.open_world,
            output: self.output.map(OutputSchema::Derived),
        }
    }

    fn examples(&self) -> serde_json::Result<Vec<Value>> {
        let mut pieces = self.examples.split(CONSTANT_MARK);
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (constant, piece) in self.example_constants.iter().zip(pieces) {
            text += &Json { nodes: &[*constant] }.to_value().to_string();
            text += piece;
        }
        serde_json::from_str(&text)
    }

    #[inline]
    pub(crate) const fn codec(&self, cache: &'static CodecCache) -> Codec {
        let options = self.options;
        Codec { shape: self.shape, generate: self.generate, read: self.read, options, cache }
    }
}

impl ToolSpec {
    /// Has schemars build the schema, and runs the checks that the compiler could not.
    pub(crate) fn derived(spec: &Spec, cache: &'static CodecCache) -> Result<ToolSpec, String> {
        let codec = spec.codec(cache);
        let callers: Vec<_> = spec.allowed_callers.iter().map(ToString::to_string).collect();
        let tool = ToolSpec {
            name: spec.name.into(),
            original_name: None,
            description: spec.description.into(),
            schema: SharedSchema::Static(codec.schema()?),
            examples: spec.examples().map_err(|error| error.to_string())?,
            options: Options {
                strict: spec.options.strict,
                allowed_callers: (!callers.is_empty()).then_some(callers),
                eager_input_streaming: spec.eager_input_streaming,
            },
            metadata: spec.metadata(),
            input: Input::Derived(codec),
            narrowed: None,
        };
        if tool.has_unchecked_parts()? {
            tool.check_examples()?;
        }
        Ok(tool)
    }

    /// The checks of a Rust type that are too slow for every process.
    pub(crate) fn verify(&self) -> Result<(), String> {
        let Input::Derived(codec) = &self.input else { return Ok(()) };
        let decoder = codec.decoder().map_err(|error| error.to_string())?;
        let decoder = Decoder { repair: false, ..decoder };
        for (example, number) in self.examples.iter().zip(1..) {
            decoder
                .decode_value(example, codec.read)
                .map_err(|error| format!("example {number} would be refused: {error}"))?;
        }
        let unenforced = self.unenforced();
        if unenforced.is_empty() {
            return Ok(());
        }
        Err(format!("calls are not checked against {}", unenforced.join(", or ")))
    }
}
