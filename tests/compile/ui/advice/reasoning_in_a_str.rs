#![deny(deprecated)]

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Why
    reasoning: Box<str>,
}

fn main() {}
