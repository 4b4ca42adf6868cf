/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 2})]
struct Search {
    /// What to look for
    query: String,
    /// Which page
    page: u8,
}

fn main() {}
