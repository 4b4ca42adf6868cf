#![deny(deprecated)]

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[tool(allow(undocumented))]
    query: String,
    page: u8,
}

fn main() {}
