/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(crate = 5)]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
