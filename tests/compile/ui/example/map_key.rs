/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"boosts": {"first": 2}})]
struct Search {
    /// Weights by page
    boosts: std::collections::BTreeMap<u8, u8>,
}

fn main() {}
