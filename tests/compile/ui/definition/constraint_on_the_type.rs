/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[schemars(length(min = 1))]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
