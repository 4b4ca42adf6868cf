/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = EXAMPLE)]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
