#![deny(deprecated)]

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(warn(short_description))]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
