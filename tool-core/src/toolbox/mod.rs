//! The trait that `#[derive(Toolbox)]` implements.

#[allow(missing_docs)]
pub(crate) mod dispatch;
mod error;
mod list;

pub(crate) use dispatch::{Input, position};
pub use error::CallError;
pub(crate) use error::unknown;

use crate::protocol::anthropic::builtin;
use crate::{DynamicCall, InputError, ToolDefinition, ToolUse, Tools};
use dispatch::{Origin, is_toolset};

/// An enum of the tools that a program runs, for an exhaustive `match` on the model's calls.
///
/// Derive it with [`#[derive(Toolbox)]`](macro@crate::Toolbox).
///
/// ```
/// use tool_core::{Tool, ToolResult, ToolUse, Toolbox};
///
/// /// Check that the server is up
/// #[derive(serde::Deserialize, schemars::JsonSchema, Tool)]
/// struct Ping;
///
/// #[derive(Toolbox)]
/// enum Call {
///     Ping(Ping),
/// }
///
/// fn answer(call: &ToolUse) -> ToolResult {
///     match Call::from_call(call) {
///         Ok(Call::Ping(Ping)) => ToolResult::text(call, "pong"),
///         Err(error) => ToolResult::error(call, error),
///     }
/// }
///
/// let call = serde_json::from_str(r#"{"id": "toolu_1", "name": "ping", "input": {}}"#)?;
/// assert!(!answer(&call).is_error());
/// assert_eq!(Call::TOOLS.len(), 1);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a toolbox",
    label = "expected an enum that derives `Toolbox`",
    note = "one tool goes in a variant of such an enum, with no `flatten`"
)]
pub trait Toolbox: Sized {
    /// The variants' tools, in order.
    const TOOLS: Tools;

    #[doc(hidden)]
    const FROM_DYNAMIC: FromDynamic<Self>;

    /// Reads a call of the entry at `index` in `TOOLS`.
    #[doc(hidden)]
    fn read_entry(index: usize, input: Input<'_>) -> Result<Self, InputError>;

    #[doc(hidden)]
    fn origin(&self) -> Origin<'_>;

    /// Reads a call into the variant of its tool, with the checks of [`Tool::from_json`](crate::Tool::from_json).
    ///
    /// It is for a const array. If the request had a `ToolList`, use its [`read`](crate::ToolList::read).
    ///
    /// # Errors
    ///
    /// If the input is refused, or the call is not for one of these tools.
    fn from_call(call: &ToolUse) -> Result<Self, CallError> {
        let entries = Self::TOOLS.entries;
        if let Some(index) = position(&Self::TOOLS, call) {
            let input =
                Input { call, definition: &entries[index], decoder: None, client_tool: None };
            return Ok(Self::read_entry(index, input)?);
        }
        if call.toolset_name().is_some() || builtin::is_name(call.name()) {
            return Err(CallError::Builtin { name: call.name().into() });
        }
        let callable = entries.iter().filter(|entry| !is_toolset(entry));
        Err(unknown(call.name(), callable.map(|entry| entry.name())))
    }

    /// The name of the tool that this is a call of. For a toolset's member, the name of the set.
    fn name(&self) -> &str {
        match self.origin() {
            Origin::Entry(index) => Self::TOOLS.entries[index].name(),
            Origin::Dynamic(call) => call.name(),
        }
    }

    /// The entry of [`TOOLS`](Self::TOOLS) that this is a call of. A [`DynamicCall`] has none: look
    /// its name up in the list.
    fn definition(&self) -> Option<&'static ToolDefinition> {
        match self.origin() {
            Origin::Entry(index) => Some(&Self::TOOLS.entries[index]),
            Origin::Dynamic(_) => None,
        }
    }
}

/// How a toolbox takes a dynamic tool's call, if it has a variant for them.
#[doc(hidden)]
pub type FromDynamic<T> = Option<fn(DynamicCall) -> T>;

#[diagnostic::do_not_recommend]
impl<T: Toolbox> Toolbox for Box<T> {
    const TOOLS: Tools = T::TOOLS;
    const FROM_DYNAMIC: FromDynamic<Self> = match T::FROM_DYNAMIC {
        Some(_) => Some(|call| Box::new(dispatch::nested_dynamic(call))),
        None => None,
    };

    fn read_entry(index: usize, input: Input<'_>) -> Result<Self, InputError> {
        T::read_entry(index, input).map(Box::new)
    }

    fn origin(&self) -> Origin<'_> {
        T::origin(self)
    }
}
