/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    #[garde(inner(length(min = 1)))]
    query: Option<String>,
}

fn main() {}
