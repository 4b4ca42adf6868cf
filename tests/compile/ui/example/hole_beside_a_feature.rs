#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Price(String);

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"prices": {"a": "1"}})]
struct Search {
    /// The prices
    prices: std::collections::HashMap<uuid::Uuid, Price>,
}

fn main() {}
