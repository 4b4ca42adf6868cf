#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Paging {
    /// Which page
    page: u8,
}

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[serde(flatten)]
    filters: std::collections::HashMap<String, u8>,
    #[serde(flatten)]
    paging: Paging,
}

fn main() {}
