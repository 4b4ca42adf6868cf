//! Claude tools from Rust types: checked by the compiler, and typed on the way back.

mod array;
mod block;
mod call;
#[allow(missing_docs)]
mod check;
#[allow(missing_docs)]
mod compile;
mod definition;
#[allow(missing_docs)]
mod json;
mod schema;
#[allow(missing_docs)]
mod shape;
#[allow(missing_docs)]
mod text;
mod tool;
mod toolbox;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use tool_core_derive::{Tool, ToolType, Toolbox};

pub use crate::array::{Limit, Thinking, ToolArray, ToolChoice, ToolEntry, ToolList, Tools};
pub use crate::block::{Content, ImageType, ToolResult, ToolUse};
pub use crate::call::{InputError, Problem, ProblemKind};
pub use crate::definition::{DefinitionError, DynamicTool, ToolDefinition, Ttl, builtin};
pub use crate::shape::ToolType;
pub use crate::tool::Tool;
pub use crate::toolbox::{CallError, Toolbox};

/// Builds the request's `tools` array as a const [`Tools`], in the order written.
///
/// An entry is a [`Tool`](trait@Tool) type, a const [`ToolDefinition`] in braces, or `..` and
/// another `Tools`. An array that the API would refuse is a compile error at the entry.
///
/// ```
/// use tool_core::{Tool, Tools, Ttl, builtin, tools};
///
/// /// Check that the server is up
/// #[derive(serde::Deserialize, schemars::JsonSchema, Tool)]
/// struct Ping;
///
/// const SHELL: Tools = tools![{ builtin::BASH_20250124.cached(Ttl::OneHour) }];
/// const TOOLS: Tools = tools![Ping, ..SHELL];
///
/// assert!(TOOLS.iter().map(|tool| tool.name()).eq(["ping", "bash"]));
/// ```
///
/// A first line such as `#![allow(optional_parameters)]` waives a [`Limit`].
/// `#![allow(all_deferred)]` is for an array that is only spread into others.
#[macro_export]
macro_rules! tools {
    ($($entries:tt)*) => {
        $crate::__private::tools!([$crate] $($entries)*)
    };
}
