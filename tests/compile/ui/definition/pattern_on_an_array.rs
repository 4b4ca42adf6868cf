/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Tags to match
    #[schemars(regex(pattern = "^a"))]
    tags: Vec<String>,
}

fn main() {}
