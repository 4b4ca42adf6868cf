/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict)]
struct Search {
    /// Weights by word
    boosts: std::collections::HashMap<String, u8>,
}

fn main() {}
