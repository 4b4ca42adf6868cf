/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": u64::MAX})]
struct Search {
    /// Which page
    page: u64,
}

fn main() {}
