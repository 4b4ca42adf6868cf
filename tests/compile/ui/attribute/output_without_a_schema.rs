struct Hits;

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(output = Hits)]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
