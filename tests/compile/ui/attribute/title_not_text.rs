/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(title = 5)]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
