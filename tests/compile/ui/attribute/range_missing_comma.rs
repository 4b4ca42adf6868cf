/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 1})]
struct Search {
    /// Which page
    #[schemars(range(min = 1 max = 5))]
    page: u8,
}

fn main() {}
