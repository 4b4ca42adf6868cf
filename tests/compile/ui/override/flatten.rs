#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Paging {}

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which page
    #[schemars(flatten)]
    paging: Option<Paging>,
}

fn main() {}
