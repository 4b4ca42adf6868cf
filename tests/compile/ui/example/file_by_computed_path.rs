/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = include_str!(concat!("search", ".json")))]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
