/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict)]
struct Search {
    /// Searches to combine
    any_of: Vec<Search>,
}

fn main() {}
