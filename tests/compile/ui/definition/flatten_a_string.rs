/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[serde(flatten)]
    query: String,
}

fn main() {}
