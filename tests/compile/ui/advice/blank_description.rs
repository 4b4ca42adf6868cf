#![deny(deprecated)]

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[schemars(description = "")]
    query: String,
}

fn main() {}
