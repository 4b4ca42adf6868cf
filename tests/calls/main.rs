//! The model's calls, and their results.

#![allow(dead_code, reason = "most fields are read only through `Debug` or `Serialize`")]

/// Declares tools, whose documentation does not matter here.
macro_rules! tool {
    ($($item:item)*) => {$(
        /// A tool
        #[derive(Debug, serde::Deserialize, serde::Serialize, schemars::JsonSchema, tool_core::Tool)]
        #[tool(allow(undocumented, untyped))]
        $item
    )*};
}

/// Declares types for use inside tools.
macro_rules! part {
    ($($item:item)*) => {$(
        #[derive(Debug, serde::Deserialize, serde::Serialize, schemars::JsonSchema, tool_core::ToolType)]
        #[tool(allow(undocumented))]
        $item
    )*};
}

mod blocks;
mod checked;
mod constraints;
mod flatten;
mod lenient;
mod limits;
mod messages;
mod numbers;
mod properties;
mod repair;
mod streaming;
mod toolbox;
mod toolbox_variants;
mod untagged;

use serde::Serialize;
use serde_json::{Value, json};
use tool_core::{InputError, ProblemKind, Tool};

/// Reads an input both as text and as a value, which must agree.
#[track_caller]
fn read<T: Tool + Serialize>(input: &Value) -> Result<Value, InputError> {
    let outcome = T::from_json(&input.to_string()).map(|value| json!(value));
    assert_eq!(outcome, T::from_value(input).map(|value| json!(value)), "{input}");
    outcome
}

#[track_caller]
fn parsed<T: Tool + Serialize>(input: Value) -> Value {
    match read::<T>(&input) {
        Ok(value) => value,
        Err(error) => panic!("{input}: {error}"),
    }
}

/// The problems of an input, one to a line.
#[track_caller]
fn refused<T: Tool + Serialize>(input: Value) -> String {
    let error = read::<T>(&input).expect_err(&input.to_string());
    Vec::from_iter(error.problems().iter().map(ToString::to_string)).join("\n")
}

/// The kind of a text's first problem.
fn kind<T: Tool>(text: &str) -> Option<ProblemKind> {
    T::from_json(text).err().map(|error| error.problems()[0].kind)
}
