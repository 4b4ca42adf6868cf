//! One tool that holds the type under test.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tool_core::__private::checker::{self, StrictCounts};
use tool_core::{InputError, Tool, ToolDefinition, ToolType, ToolUse};

// Has no `ToolType`, whatever it holds. A doc comment here would be in every schema.
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Hole<T>(T);

// Makes a type of another crate the argument of a generic one.
#[derive(Deserialize, Serialize, JsonSchema, ToolType)]
#[serde(transparent)]
pub struct Generic<T>(T);

/// Declares a tool with these fields, of which `value` has the type under test.
macro_rules! subject {
    ($($strict:ident)? { $($fields:tt)* }) => {{
        /// A subject
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
        #[tool(no_repair, allow(undocumented, untyped), $($strict, check_at_runtime)?)]
        struct Input { $($fields)* }
        crate::subject::Subject::of::<Input>(|input| {
            input.parse::<Input>().map(|input| serde_json::json!(input.value))
        })
    }};
}

/// A tool's whole input.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Text(&'a str),
    Call(&'a ToolUse),
}

impl Source<'_> {
    pub fn parse<T: Tool>(self) -> Result<T, InputError> {
        match self {
            Source::Text(text) => T::from_json(text),
            Source::Call(call) => checker::call(call),
        }
    }
}

pub struct Subject {
    pub definition: ToolDefinition,
    /// The definition as it is sent, or `None` if the tool is refused at first use.
    pub bytes: fn() -> Option<String>,
    pub strict_counts: fn() -> Option<StrictCounts>,
    /// Whether the type's keys are the tool's own, and not under `value`.
    is_flattened: bool,
    example: fn(&Value) -> Result<(), String>,
    call: fn(Source) -> Result<Value, InputError>,
}

impl Subject {
    pub fn of<T: Tool>(call: fn(Source) -> Result<Value, InputError>) -> Subject {
        Subject {
            definition: T::DEFINITION,
            bytes: || serde_json::to_string(&T::DEFINITION).ok(),
            strict_counts: checker::strict_counts::<T>,
            is_flattened: false,
            example: checker::example::<T>,
            call,
        }
    }

    pub fn flattened(self) -> Subject {
        Subject { is_flattened: true, ..self }
    }

    pub fn schema(&self) -> Option<Value> {
        let mut definition: Value = serde_json::from_str(&(self.bytes)()?).unwrap();
        Some(definition["input_schema"].take())
    }

    /// The tool's whole input for a value of the type.
    pub fn input(&self, value: &Value) -> Value {
        if self.is_flattened { value.clone() } else { json!({"value": value}) }
    }

    /// What the compiler would say of the value in an example.
    pub fn check_example(&self, value: &Value) -> Result<(), String> {
        (self.example)(&self.input(value))
    }

    /// Reads the value in a call, and serializes what was read.
    pub fn call(&self, value: &Value) -> Result<Value, InputError> {
        (self.call)(Source::Text(&self.input(value).to_string()))
    }

    /// Reads a whole call, and serializes what was read.
    pub fn read(&self, call: &ToolUse) -> Result<Value, InputError> {
        (self.call)(Source::Call(call))
    }
}
