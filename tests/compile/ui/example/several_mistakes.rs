/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"query": 1, "page": 300})]
struct Search {
    /// What to look for
    query: String,
    /// Which page
    page: u8,
}

fn main() {}
