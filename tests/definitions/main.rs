//! The schema that each kind of type gives.

#![allow(dead_code, reason = "most types are only described")]

/// Derives `Tool` on the first item and `ToolType` on the others.
macro_rules! tool {
    ($tool:item $($nested:item)*) => {
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
        #[tool(description = "A tool", allow(undocumented, untyped))]
        $tool
        $(
            #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
            #[tool(allow(undocumented, untyped))]
            $nested
        )*
    };
}

mod actions;
mod attributes;
mod holes;
mod references;
mod slim;
mod strict;
mod text;
mod values;

use serde_json::Value;
use tool_core::Tool;

/// The schema as it is sent, which must be valid and must take the tool's own examples.
#[track_caller]
fn schema<T: Tool>() -> Value {
    let mut definition = serde_json::to_value(T::DEFINITION).unwrap();
    let schema = definition["input_schema"].take();
    let validator = jsonschema::draft202012::new(&schema).unwrap();
    for example in definition["input_examples"].as_array().into_iter().flatten() {
        validator.validate(example).unwrap();
    }
    schema
}

#[track_caller]
fn property<T: Tool>(name: &str) -> Value {
    schema::<T>()["properties"][name].take()
}

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

/// Why the definition is refused at first use.
#[track_caller]
fn unusable<T: Tool>() -> String {
    serde_json::to_string(&T::DEFINITION).unwrap_err().to_string()
}

#[track_caller]
fn accept<T: Tool>(input: Value) -> T {
    T::from_value(&input).unwrap()
}

#[track_caller]
fn refuse<T: Tool>(input: Value, words: &str) {
    let Err(error) = T::from_value(&input) else { panic!("{input} was accepted") };
    contains(&error.to_string(), words);
}

#[track_caller]
fn contains(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}
