#![allow(unreachable_patterns)]

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    query: String,
    /// The same
    #[serde(rename = "query")]
    text: String,
}

fn main() {}
