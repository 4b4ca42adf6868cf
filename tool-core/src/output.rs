//! The trait that `#[derive(Output)]` implements.

use std::fmt;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::array::ToolArray;
use crate::codec::{CodecCache, InputError, ProblemKind, is_blank};
use crate::json::Read;
use crate::protocol::anthropic::output::{WireFormat, check_budgets};
use crate::spec::{DefinitionError, Spec};

/// A typed final answer: its format for the request, and the way back from the response's text.
///
/// Derive it with `#[derive(Output)]`, beside `Deserialize` and `JsonSchema`. The type is held to
/// strict mode's rules at compile time.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an output type",
    label = "add `#[derive(Output)]` to this type"
)]
pub trait Output: Sized {
    /// The request's `output_config.format`.
    const FORMAT: OutputFormat;

    #[doc(hidden)]
    const READ: Read<Self>;

    /// Reads the answer from the response's last `text` block, and enforces the constraints that
    /// the format could only describe.
    ///
    /// Call it only if `stop_reason` is `end_turn`.
    ///
    /// # Errors
    ///
    /// With every problem that the answer has; or if the text is empty, is cut off, is not JSON, or
    /// is over 32 MiB or 128 levels.
    fn from_json(text: &str) -> Result<Self, InputError> {
        check_is_not_blank(text)?;
        let OutputFormat { spec, state, .. } = Self::FORMAT;
        spec.codec(&state.codec).decoder()?.decode_text(text, Self::READ).map_err(reword_cut_off)
    }
}

/// For a call, no text means no arguments. For an answer, it means that the model stopped early.
fn check_is_not_blank(text: &str) -> Result<(), InputError> {
    if is_blank(text) {
        return Err(InputError::whole(ProblemKind::CutOff, "the answer is empty".into()));
    }
    Ok(())
}

/// The codec's words are for a call, which can be sent again.
fn reword_cut_off(error: InputError) -> InputError {
    if error != InputError::cut_off() {
        return error;
    }
    InputError::whole(ProblemKind::CutOff, "the answer was cut off before its JSON ended".into())
}

/// The request's `output_config.format`, as a const: an [`Output`](trait@Output)'s.
///
/// It serializes as `{"type": "json_schema", "schema": ...}`. The schema is built at first use.
#[derive(Clone, Copy)]
pub struct OutputFormat {
    spec: &'static Spec,
    state: &'static OutputState,
    /// The bits of the limits that are not checked.
    waived: u8,
}

/// What an output type works out once.
#[derive(Default)]
#[doc(hidden)]
pub struct OutputState {
    codec: CodecCache,
    format: OnceLock<Result<WireFormat, String>>,
}

impl OutputState {
    pub const fn new() -> OutputState {
        OutputState { codec: CodecCache::new(), format: OnceLock::new() }
    }
}

impl Spec {
    #[doc(hidden)]
    pub const fn output_format(
        &'static self,
        state: &'static OutputState,
        waived: u8,
    ) -> OutputFormat {
        OutputFormat { spec: self, state, waived }
    }
}

impl OutputFormat {
    /// The schema as it is sent.
    ///
    /// # Panics
    ///
    /// If a check that was left to first use fails. [`check`](Self::check) returns that error, and
    /// so does `Serialize`.
    #[track_caller]
    pub fn schema(&self) -> &'static Value {
        match self.rendered() {
            Ok(format) => format.schema(),
            Err(error) => panic!("{error}"),
        }
    }

    /// Checks this format beside the request's tools, as the two share strict mode's budgets. A
    /// limit that either has waived is skipped.
    ///
    /// # Errors
    ///
    /// If they are over a budget together, or if a check that was left to first use fails.
    pub fn check(&self, tools: &impl ToolArray) -> Result<(), DefinitionError> {
        let list = tools.as_list()?;
        let facts: Vec<_> = list.all_entries().map(|entry| entry.facts()).collect();
        check_budgets(self.rendered()?.budget, &facts, self.waived | list.waived())
            .map_err(|cause| self.error(cause.as_str()))
    }

    fn rendered(&self) -> Result<&'static WireFormat, DefinitionError> {
        let render = || {
            let format =
                WireFormat::render(&self.spec.codec(&self.state.codec), self.spec.description)?;
            check_budgets(format.budget, &[], self.waived)?;
            Ok(format)
        };
        self.state.format.get_or_init(render).as_ref().map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: &str) -> DefinitionError {
        DefinitionError::new(format!("output \"{}\": {cause}", self.spec.name))
    }
}

impl Serialize for OutputFormat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rendered().map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl fmt::Debug for OutputFormat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("OutputFormat")
            .field("name", &self.spec.name)
            .finish_non_exhaustive()
    }
}
