//! The typed inputs of the built-in tools.

mod computer;
mod files;
mod sdk;
mod toolbox;

use std::fmt::Debug;

use serde_json::Value;
use tool_core::__private::BuiltinInput;
use tool_core::{InputError, ToolDefinition, ToolUse};

/// Reads a call of a tool that is no toolset.
fn read<T: BuiltinInput>(definition: ToolDefinition, input: Value) -> Result<T, InputError> {
    T::read(&definition, &ToolUse::new("a", definition.name(), input))
}

fn read_member<T: BuiltinInput>(
    toolset: ToolDefinition,
    name: &str,
    input: Value,
) -> Result<T, InputError> {
    T::read(&toolset, &ToolUse::new("a", name, input).in_toolset(toolset.name()))
}

#[track_caller]
fn assert_refused(outcome: Result<impl Debug, InputError>, cause: &str) {
    let error = outcome.unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}
