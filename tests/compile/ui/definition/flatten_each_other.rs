/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    query: String,
    #[serde(flatten)]
    filter: Filter,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Filter {
    #[serde(flatten)]
    search: Option<Box<Search>>,
}

fn main() {}
