/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict)]
struct Search {
    #[serde(flatten)]
    boosts: std::collections::HashMap<String, u8>,
}

fn main() {}
