/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict)]
struct Search {
    /// What to keep
    filters: Vec<Filter>,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Filter {
    /// Weights by word
    boosts: std::collections::HashMap<String, u8>,
}

fn main() {}
