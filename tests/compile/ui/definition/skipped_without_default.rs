/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[schemars(skip)]
    user: String,
}

fn main() {}
