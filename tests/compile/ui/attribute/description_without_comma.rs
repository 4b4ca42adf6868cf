/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(description = concat!("Search", " the index") strict)]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
