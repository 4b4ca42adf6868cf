const NAME: &str = "full search";

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(namespace = "web", name = NAME)]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
