//! The request's `tools` array, and its `tool_choice`.

mod choice;
mod list;
pub(crate) mod literal;
mod report;
mod rules;
mod tools;

pub use choice::{Thinking, ToolArray, ToolChoice};
pub use list::{ToolEntry, ToolList};
pub use rules::Limit;
pub use tools::{Rendered, Tools};
