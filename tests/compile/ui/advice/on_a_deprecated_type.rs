#![deny(deprecated)]

/// Search the index
#[derive(serde::Deserialize, tool_core::ToolType)]
#[deprecated]
struct Search {
    query: String,
}

fn main() {}
