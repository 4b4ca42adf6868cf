//! The definition that `#[derive(Tool)]` writes, and what is done at its first use.

use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value};

use super::{Body, DefinitionError, Source, ToolDefinition};
use crate::call::{Gate, InputError, ProblemKind};
use crate::check::{Mode, faults};
use crate::compile::example::describe;
use crate::json::{Document, Read};
use crate::schema::{self, Derived, Outcome, OwnedShape};
use crate::shape::{SchemaFn, Shape};
use crate::text::Text;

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
    filled: OnceLock<Outcome<Option<OwnedShape>>>,
    body: OnceLock<Result<Arc<Body>, DefinitionError>>,
}

#[doc(hidden)]
impl State {
    pub const fn new() -> State {
        State { filled: OnceLock::new(), body: OnceLock::new() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Custom {
    pub(crate) spec: Spec,
    state: &'static State,
}

impl Custom {
    #[inline]
    pub(crate) fn gate(&self) -> Result<Gate, InputError> {
        let shape = self.shape().map_err(|cause| {
            let mut message =
                Text::of(&["the tool cannot check any input, as it is ill defined: "]);
            InputError::whole(ProblemKind::Definition, message.push(cause).as_str().into())
        })?;
        Ok(Gate { shape, unknown_keys: self.spec.allow_unknown_keys, repair: !self.spec.no_repair })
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
        let gate = Gate { repair: false, ..self.gate().map_err(|error| error.to_string())? };
        for (index, example) in examples.iter().enumerate() {
            let refusal = |error| format!("example {} would be refused: {error}", index + 1);
            gate.value(example, self.spec.read).map_err(refusal)?;
        }
        let filled = self.filled().as_ref().ok().and_then(Option::as_ref);
        let patterns = !self.spec.allow_unenforced_patterns;
        let unenforced: Vec<_> = filled.iter().flat_map(|it| it.unenforced(patterns)).collect();
        match unenforced.is_empty() {
            true => Ok(()),
            false => Err(format!("calls are not checked against {}", unenforced.join(", or "))),
        }
    }

    fn render(&self) -> Outcome<Map<String, Value>> {
        let Spec { name, description, strict, allowed_callers: callers, .. } = self.spec;
        let (schema, deferred_checks) = self.derived().schema(strict)?;
        let examples = self.examples()?;
        if deferred_checks {
            schema::validate(&schema)?;
            if !examples.is_empty() {
                check_examples_as(&examples, self.shape()?)?;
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

    #[inline]
    fn filled(&self) -> &'static Outcome<Option<OwnedShape>> {
        self.state.filled.get_or_init(|| schema::fill_holes(self.derived()))
    }

    #[inline]
    pub(crate) fn shape(&self) -> Result<&'static Shape, &'static String> {
        // SAFETY: it is in a static, and so never dropped.
        Ok(self.filled().as_ref()?.as_ref().map_or(self.spec.shape, |it| unsafe { it.get() }))
    }

    fn derived(&self) -> Derived {
        let Spec { shape, generate, keep_refs, .. } = self.spec;
        Derived { shape, generate, keep_refs }
    }

    fn refuse(&self, cause: String) -> DefinitionError {
        DefinitionError::of_tool(self.spec.name, cause)
    }
}

/// Checks examples against a schema as it is sent, as the API does.
pub(super) fn check_examples(examples: &[Value], schema: &Value) -> Outcome {
    let shape = OwnedShape::read(schema, true)?;
    // SAFETY: only text comes back.
    check_examples_as(examples, unsafe { shape.get() })
}

pub(crate) fn check_examples_as(examples: &[Value], shape: &'static Shape) -> Outcome {
    for (index, example) in examples.iter().enumerate() {
        let document = Document::of(example).map_err(|_| "an example is too large")?;
        if let Some(found) = faults(shape, document.json(), Mode::EXAMPLE) {
            let mut message = Text::new();
            describe(index + 1, &found.faults[0], document.json(), &mut message);
            return Err(message.as_str().into());
        }
    }
    Ok(())
}
