//! The trait that `#[derive(Tool)]` implements.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::array::{ToolChoice, ToolDefinition};
use crate::codec::InputError;
use crate::json::Read;
use crate::shape::SchemaFn;

/// A tool's input: its definition for the request, and the way back from the model's calls.
///
/// Derive it with [`#[derive(Tool)]`](macro@crate::Tool).
///
/// ```
/// use tool_core::Tool;
///
/// /// Book a meeting room
/// #[derive(serde::Deserialize, schemars::JsonSchema, Tool)]
/// struct BookRoom {
///     /// How long the meeting is
///     #[schemars(range(min = 5, max = 480))]
///     minutes: u32,
/// }
///
/// assert_eq!(BookRoom::from_json(r#"{"minutes": "30"}"#)?.minutes, 30);
///
/// let error = BookRoom::from_json(r#"{"minutes": 9999}"#).err().unwrap();
/// assert_eq!(
///     error.to_string(),
///     "invalid input: at `minutes`: expected a number from 5 to 480, got 9999",
/// );
/// # Ok::<(), tool_core::InputError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a tool",
    label = "if this is your own type, add `#[derive(Tool)]` to it",
    note = "in `tools![...]`, a `Toolbox` is written `..{Self}::TOOLS`",
    note = "a built-in tool is written there as its const in braces, such as `{{ builtin::BASH_20250124 }}`"
)]
pub trait Tool: Sized {
    /// The tool's entry in the `tools` array.
    const DEFINITION: ToolDefinition;

    #[doc(hidden)]
    const READ: Read<Self>;

    /// Reads a call's input from JSON text, such as the joined `partial_json` of a stream.
    ///
    /// Every constraint is enforced, unknown keys are refused, and slips that have only one
    /// meaning are repaired. Empty text means no arguments.
    ///
    /// # Errors
    ///
    /// With every problem that the input has; or if the text is cut off, is not JSON, or is over
    /// 32 MiB or 128 levels.
    fn from_json(input: &str) -> Result<Self, InputError> {
        const { &Self::DEFINITION }.decoder()?.decode_text(input, Self::READ)
    }

    /// The same for an input that is already parsed.
    ///
    /// # Errors
    ///
    /// As [`from_json`](Self::from_json).
    fn from_value(input: &Value) -> Result<Self, InputError> {
        const { &Self::DEFINITION }.decoder()?.decode_value(input, Self::READ)
    }
}

impl ToolChoice {
    /// The model must call `T`.
    pub const fn tool<T: Tool>() -> Self {
        ToolChoice::of_definition(&T::DEFINITION)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Tool> Tool for Box<T> {
    const DEFINITION: ToolDefinition = T::DEFINITION;
    const READ: Read<Self> = |reader| T::READ(reader).map(Box::new);
}

#[diagnostic::on_unimplemented(
    message = "a tool must implement `serde::Deserialize`, and `{Self}` does not",
    label = "add `#[derive(serde::Deserialize)]` to this type"
)]
#[doc(hidden)]
pub trait Readable: Sized {
    const READ: Read<Self>;
    /// The same, with the value dropped.
    const DISCARD: Read<()>;
}

#[diagnostic::do_not_recommend]
impl<T: DeserializeOwned> Readable for T {
    const READ: Read<T> = |reader| T::deserialize(reader);
    const DISCARD: Read<()> = |reader| T::deserialize(reader).map(drop);
}

#[diagnostic::on_unimplemented(
    message = "a tool must implement `JsonSchema` from schemars 1, and `{Self}` does not",
    label = "add `#[derive(schemars::JsonSchema)]` to this type",
    note = "if it has that derive from schemars 0.8, write `schemars = \"1\"` in Cargo.toml"
)]
#[doc(hidden)]
pub trait Described {
    const SCHEMA: SchemaFn;
}

#[diagnostic::do_not_recommend]
impl<T: JsonSchema> Described for T {
    const SCHEMA: fn(SchemaGenerator) -> Schema = SchemaGenerator::into_root_schema_for::<T>;
}

#[diagnostic::on_unimplemented(
    message = "a tool's output must implement `JsonSchema` from schemars 1, and `{Self}` does not",
    label = "add `#[derive(schemars::JsonSchema)]` to this type"
)]
#[doc(hidden)]
pub trait DescribedOutput {
    const SCHEMA: SchemaFn;
}

#[diagnostic::do_not_recommend]
impl<T: JsonSchema> DescribedOutput for T {
    const SCHEMA: SchemaFn = <T as Described>::SCHEMA;
}
