#![deny(deprecated)]

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    query: Vec<serde_json::Value>,
}

fn main() {}
