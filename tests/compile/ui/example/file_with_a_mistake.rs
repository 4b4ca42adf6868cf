/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = include_str!("file_with_a_mistake.json"))]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
