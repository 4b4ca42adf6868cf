//! The trait that `#[derive(Toolbox)]` implements.

use std::fmt::{self, Display};

use crate::check::nearest;
use crate::json::Read;
use crate::protocol::anthropic::builtin;
use crate::text::Text;
use crate::{InputError, ToolDefinition, ToolUse, Tools};

/// An enum with one tool in each variant, for an exhaustive `match` on the model's calls.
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
pub trait Toolbox: Sized {
    /// The variants' tools, in order.
    const TOOLS: Tools;

    /// Reads a call into the variant of its tool, with the checks of [`Tool::from_json`](crate::Tool::from_json).
    ///
    /// # Errors
    ///
    /// If the input is refused, or the call is not for one of these tools.
    fn from_call(call: &ToolUse) -> Result<Self, CallError>;
}

/// Why a call is not one of a [`Toolbox`]'s variants. It displays in words for the model.
///
/// ```
/// # use tool_core::{CallError, Tool, ToolResult, ToolUse, Toolbox};
/// # /// Check that the server is up
/// # #[derive(serde::Deserialize, schemars::JsonSchema, Tool)]
/// # struct Ping;
/// # #[derive(Toolbox)]
/// # enum Call { Ping(Ping) }
/// # fn remember(_: serde_json::Value) -> String { String::new() }
/// fn answer(call: &ToolUse) -> ToolResult {
///     match Call::from_call(call) {
///         Ok(Call::Ping(_)) => ToolResult::text(call, "pong"),
///         Err(CallError::Builtin { name, .. }) if name == "memory" => {
///             ToolResult::text(call, remember(call.input()))
///         }
///         Err(error) => ToolResult::error(call, error),
///     }
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CallError {
    /// The tool is known, and its input was refused.
    Input(InputError),
    /// The call is for a toolset's member or a built-in client tool, which the program runs itself.
    /// This goes by the name alone, so run only those that you offered.
    #[non_exhaustive]
    Builtin {
        /// The name of the tool or member.
        name: String,
    },
    /// Any other name, a [`DynamicTool`](crate::DynamicTool)'s included.
    #[non_exhaustive]
    Unknown {
        /// The name that was called.
        name: String,
        /// Up to 20 of the toolbox's names, the nearest first.
        near: Vec<&'static str>,
    },
}

/// A call whose tool is known.
#[doc(hidden)]
pub struct Found<'a> {
    pub index: usize,
    tool: &'static ToolDefinition,
    call: &'a ToolUse,
}

#[doc(hidden)]
impl Found<'_> {
    pub fn read<T, B>(&self, read: Read<T>, variant: fn(T) -> B) -> Result<B, CallError> {
        Ok(variant(self.tool.decoder()?.decode(self.call.input_within_limits()?, read)?))
    }
}

#[doc(hidden)]
pub fn find<'a>(tools: &Tools, call: &'a ToolUse) -> Result<Found<'a>, CallError> {
    let (name, mut names) = (call.name(), tools.entries.iter().map(|it| it.name()));
    // A custom tool may have the name of a toolset's member.
    let is_member = call.toolset_name().is_some();
    match names.position(|known| known == name) {
        Some(index) if !is_member => Ok(Found { index, tool: &tools.entries[index], call }),
        _ if is_member || builtin::is_name(name) => Err(CallError::Builtin { name: name.into() }),
        _ => Err(CallError::Unknown { name: name.into(), near: near(tools, name) }),
    }
}

fn near(tools: &Tools, name: &str) -> Vec<&'static str> {
    const LISTED: usize = 20;
    let mut others: Vec<_> = tools.entries.iter().map(|it| it.name()).collect();
    let mut near = Vec::new();
    while let Some(next) = nearest(name.as_bytes(), &others).filter(|_| near.len() < 3) {
        others.retain(|other| *other != next);
        near.push(next);
    }
    // Models often drop or add a namespace.
    others.sort_by_key(|other| !(other.contains(name) || name.contains(other)));
    near.extend(others);
    near.truncate(LISTED);
    near
}

impl From<InputError> for CallError {
    fn from(error: InputError) -> Self {
        CallError::Input(error)
    }
}

impl Display for CallError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Text::new();
        match self {
            CallError::Input(error) => return error.fmt(formatter),
            CallError::Builtin { name } => {
                text.push("the built-in tool ").quoted(name.as_bytes()).push(" is not run here")
            }
            CallError::Unknown { name, near } => {
                text.push("there is no tool ").quoted(name.as_bytes());
                text.push(if near.is_empty() { "" } else { "; the nearest names are " });
                text.quoted_list(near)
            }
        };
        formatter.write_str(text.as_str())
    }
}

impl std::error::Error for CallError {}
