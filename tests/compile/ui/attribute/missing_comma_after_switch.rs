/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict defer_loading)]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
