/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 1})]
struct Search {
    /// Which page
    #[schemars(description = "The page" title = "Page")]
    page: u8,
}

fn main() {}
