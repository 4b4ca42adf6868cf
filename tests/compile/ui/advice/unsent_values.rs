#![deny(deprecated)]

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which to give
    #[tool(values = ["open", "closed"])]
    status: String,
}

fn main() {}
