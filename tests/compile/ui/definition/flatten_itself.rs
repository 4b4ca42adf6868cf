/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    query: String,
    #[serde(flatten)]
    more: Option<Box<Search>>,
}

fn main() {}
