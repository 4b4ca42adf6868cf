/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"filters": [{"year": 2020}, {"year": "2021"}]})]
struct Search {
    /// What to keep
    filters: Vec<filter::Filter>,
}

mod filter {
    #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
    pub struct Filter {
        /// When it was written
        year: u16,
    }
}

fn main() {}
