/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which page
    #[serde(default)]
    #[tool(show_default, hide_default)]
    page: u8,
}

fn main() {}
