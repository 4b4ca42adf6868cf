/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 11})]
struct Search {
    /// Which page
    #[schemars(range(min = 1, max = LAST))]
    page: u8,
}

const LAST: u8 = 10;

fn main() {}
