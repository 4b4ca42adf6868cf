/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 3})]
struct Search {
    /// Which page
    #[schemars(range(min = 5, max = 1))]
    page: u8,
}

fn main() {}
