/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 9007199254740993})]
struct Search {
    /// Which page
    page: u64,
}

fn main() {}
