/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 1})]
struct Search {
    /// Which page
    #[schemars(range(max = ABSENT))]
    page: u8,
}

fn main() {}
