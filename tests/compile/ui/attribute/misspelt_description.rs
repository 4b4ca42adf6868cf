#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(descripton = "Search the index")]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
