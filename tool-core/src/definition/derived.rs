//! The definition that `#[derive(Tool)]` writes, and what is done at its first use.

use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value};

use super::{Body, DefinitionError, Source, ToolDefinition};
use crate::codec::{Codec, CodecCache, CodecOptions, Decoder, ForeignCodec};
use crate::json::Read;
use crate::schema::{self, Outcome};
use crate::shape::{SchemaFn, Shape};

/// What the derive knows of a tool.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Spec {
    pub name: &'static str,
    pub description: &'static str,
    /// A JSON array.
    pub examples: &'static str,
    pub shape: &'static Shape,
    pub generate: SchemaFn,
    pub read: Read<()>,
    pub strict: bool,
    pub defer_loading: bool,
    pub allowed_callers: &'static [&'static str],
    pub eager_input_streaming: Option<bool>,
    pub keep_refs: bool,
    pub allow_unknown_keys: bool,
    pub no_repair: bool,
    pub allow_unenforced_patterns: bool,
}

#[doc(hidden)]
impl Spec {
    pub const fn new(
        name: &'static str,
        description: &'static str,
        examples: &'static str,
        shape: &'static Shape,
        generate: SchemaFn,
        read: Read<()>,
    ) -> Spec {
        Spec {
            name,
            description,
            examples,
            shape,
            generate,
            read,
            strict: false,
            defer_loading: false,
            allowed_callers: &[],
            eager_input_streaming: None,
            keep_refs: false,
            allow_unknown_keys: false,
            no_repair: false,
            allow_unenforced_patterns: false,
        }
    }

    pub const fn define(self, state: &'static State) -> ToolDefinition {
        let source = Source::Custom(Custom { spec: self, state });
        ToolDefinition { source, cache: None, deferred: self.defer_loading }
    }
}

/// What a tool works out once. Calls need no schema unless the shape has holes.
#[derive(Default)]
pub struct State {
    codec: CodecCache,
    body: OnceLock<Result<Arc<Body>, DefinitionError>>,
}

#[doc(hidden)]
impl State {
    pub const fn new() -> State {
        State { codec: CodecCache::new(), body: OnceLock::new() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Custom {
    pub(crate) spec: Spec,
    state: &'static State,
}

impl Custom {
    #[inline]
    pub(crate) const fn codec(&self) -> Codec {
        let Spec {
            shape,
            generate,
            read,
            strict,
            keep_refs,
            allow_unknown_keys,
            no_repair,
            allow_unenforced_patterns,
            ..
        } = self.spec;
        let options = CodecOptions {
            strict,
            keep_refs,
            allow_unknown_keys,
            no_repair,
            allow_unenforced_patterns,
            ..CodecOptions::DEFAULT
        };
        Codec { shape, generate, read, options, cache: &self.state.codec }
    }

    pub(super) fn body(&self) -> Result<&'static Arc<Body>, DefinitionError> {
        let build = || {
            let json = self.render().map_err(|cause| self.refuse(cause))?;
            Body::new(json, self.spec.name).map(Arc::new)
        };
        self.state.body.get_or_init(build).as_ref().map_err(Clone::clone)
    }

    /// The checks that are too slow for every process.
    pub(crate) fn verify(&self) -> Result<(), DefinitionError> {
        let schema = &self.body()?.json["input_schema"];
        self.verify_against(schema).map_err(|cause| self.refuse(cause))
    }

    fn verify_against(&self, schema: &Value) -> Outcome {
        schema::validate(schema)?;
        let examples = self.examples()?;
        check_examples(&examples, schema)?;
        let decoder =
            Decoder { repair: false, ..self.codec().decoder().map_err(|error| error.to_string())? };
        for (index, example) in examples.iter().enumerate() {
            let refusal = |error| format!("example {} would be refused: {error}", index + 1);
            decoder.decode_value(example, self.spec.read).map_err(refusal)?;
        }
        let unenforced = self.codec().unenforced();
        match unenforced.is_empty() {
            true => Ok(()),
            false => Err(format!("calls are not checked against {}", unenforced.join(", or "))),
        }
    }

    fn render(&self) -> Outcome<Map<String, Value>> {
        let Spec { name, description, strict, allowed_callers: callers, .. } = self.spec;
        let codec = self.codec();
        let deferred_checks = codec.has_unchecked_parts()?;
        let mut schema = codec.schema()?.clone();
        schema::merge_root(&mut schema, codec.shape);
        schema::plain_root(&mut schema)?;
        if let Value::Object(root) = &mut schema
            && !root.contains_key("properties")
        {
            root.shift_insert(1, "properties".into(), Map::new().into());
        }
        if strict {
            schema::make_strict(&mut schema, deferred_checks)?;
        }
        let examples = self.examples()?;
        if deferred_checks {
            schema::validate(&schema)?;
            if !examples.is_empty() {
                codec.decoder().map_err(|error| error.to_string())?.check_examples(&examples)?;
                check_examples(&examples, &schema)?;
            }
        }
        let members = [
            ("name", Some(name.into())),
            ("description", Some(description.into())),
            ("input_schema", Some(schema)),
            ("input_examples", (!examples.is_empty()).then(|| examples.into())),
            ("strict", strict.then_some(Value::Bool(true))),
            ("allowed_callers", (!callers.is_empty()).then(|| callers.into())),
            ("eager_input_streaming", self.spec.eager_input_streaming.map(Value::Bool)),
        ];
        Ok(members.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect())
    }

    fn examples(&self) -> Outcome<Vec<Value>> {
        serde_json::from_str(self.spec.examples).map_err(|error| error.to_string())
    }

    fn refuse(&self, cause: String) -> DefinitionError {
        DefinitionError::of_tool(self.spec.name, cause)
    }
}

/// Checks examples against a schema as it is sent, as the API does.
pub(super) fn check_examples(examples: &[Value], schema: &Value) -> Outcome {
    ForeignCodec::new(schema)?.decoder().check_examples(examples)
}
