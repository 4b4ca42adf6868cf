/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict)]
struct Search {
    /// A word and its weight
    boost: (String, u8),
}

fn main() {}
