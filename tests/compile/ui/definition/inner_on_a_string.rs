/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    #[schemars(inner(length(max = 9)))]
    query: String,
}

fn main() {}
