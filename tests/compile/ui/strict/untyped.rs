/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict)]
struct Search {
    /// What to look for
    query: serde_json::Value,
}

fn main() {}
