//! Why a call has no variant.

use std::fmt::{self, Display};

use crate::InputError;
use crate::check::nearest;
use crate::text::Text;

/// Why a call is not one of a [`Toolbox`](crate::Toolbox)'s variants. It displays in words for the model.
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
    /// The call is for a toolset's member or a built-in client tool that has no variant.
    /// [`ToolList::read`](crate::ToolList::read) gives it only for one that the list offers.
    /// `from_call` goes by the name alone, so there run only those that you offered.
    #[non_exhaustive]
    Builtin {
        /// The name of the tool or member.
        name: String,
    },
    /// The list offers this custom tool, and the toolbox has no variant for it.
    #[non_exhaustive]
    Unhandled {
        /// The name of the tool.
        name: String,
    },
    /// Any other name. For `from_call`, that includes a [`DynamicTool`](crate::DynamicTool)'s.
    #[non_exhaustive]
    Unknown {
        /// The name that was called.
        name: String,
        /// Up to 20 of the offered names, the nearest first.
        near: Vec<String>,
    },
}

/// The error for a name that is none of those `offered`.
pub(crate) fn unknown<'a>(name: &str, offered: impl Iterator<Item = &'a str>) -> CallError {
    const BY_SPELLING: usize = 3;
    const LISTED: usize = 20;
    let mut others: Vec<_> = offered.collect();
    let mut near = Vec::new();
    while near.len() < BY_SPELLING
        && let Some(next) = nearest(name.as_bytes(), &others)
    {
        others.retain(|other| *other != next);
        near.push(next);
    }
    // Models often drop or add a namespace.
    others.sort_by_key(|other| !(other.contains(name) || name.contains(other)));
    let near = near.into_iter().chain(others).take(LISTED).map(String::from).collect();
    CallError::Unknown { name: name.into(), near }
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
            CallError::Unhandled { name } => {
                text.push("the tool ").quoted(name.as_bytes()).push(" is not run here")
            }
            CallError::Unknown { name, near } => {
                text.push("there is no tool ").quoted(name.as_bytes());
                text.push(if near.is_empty() { "" } else { "; the nearest names are " });
                text.quoted_list(&near.iter().map(String::as_str).collect::<Vec<_>>())
            }
        };
        formatter.write_str(text.as_str())
    }
}

impl std::error::Error for CallError {}
