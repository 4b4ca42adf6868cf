//! The request's `tools` array, its entries and its `tool_choice`.

#![expect(clippy::result_large_err, reason = "a `const fn` cannot box its message")]

mod braces;
mod builtin_input;
mod changes;
mod choice;
mod definition;
mod dynamic;
mod entry;
mod index;
mod list;
mod listed;
pub(crate) mod literal;
mod mcp;
mod metadata;
mod references;
mod renaming;
mod render;
mod report;
mod tools;

pub use braces::NotADefinition;
pub use builtin_input::BuiltinInput;
pub use choice::{ToolArray, ToolChoice};
pub use definition::{State, ToolDefinition};
pub use dynamic::{DynamicCall, DynamicTool};
pub(crate) use entry::Entry;
pub use entry::ToolEntry;
pub use list::ToolList;
pub use listed::ListedTool;
pub use mcp::McpTools;
pub use tools::{Rendered, Tools, ToolsIter};
