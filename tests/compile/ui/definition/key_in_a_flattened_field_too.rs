/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    query: String,
    #[serde(flatten)]
    more: More,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct More {
    /// The same key
    query: String,
}

fn main() {}
