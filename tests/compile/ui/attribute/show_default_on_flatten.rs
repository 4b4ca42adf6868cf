#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Paging {}

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[serde(flatten)]
    #[tool(show_default)]
    paging: Paging,
}

fn main() {}
