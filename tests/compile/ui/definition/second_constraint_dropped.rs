/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    #[schemars(length(max = 50))]
    #[validate(length(min = 1))]
    query: String,
}

fn main() {}
