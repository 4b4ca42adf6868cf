#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Filters {}

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict)]
struct Search {
    /// The filters
    #[tool(like = std::collections::HashMap<String, u8>)]
    filters: Filters,
}

fn main() {}
