/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(description = "Search" "the index")]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
