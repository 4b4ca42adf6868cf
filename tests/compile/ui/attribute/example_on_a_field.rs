/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    #[tool(example = "rust")]
    query: String,
}

fn main() {}
