/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[serde(flatten)]
    issues: Page,
    #[serde(flatten)]
    comments: Option<Page>,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Page {
    /// Which page
    page: u8,
}

fn main() {}
