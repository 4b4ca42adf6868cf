/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 1})]
struct Search {
    /// Which page
    #[schemars(range(minimum = 1))]
    page: u8,
}

fn main() {}
