/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(warn(no_namspace))]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
