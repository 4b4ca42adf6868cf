/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 1})]
struct Search {
    /// Which page
    #[schemars(range(max = last()))]
    page: u8,
}

fn last() -> u8 {
    9
}

fn main() {}
