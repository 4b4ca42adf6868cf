/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"query": 0xff})]
struct Search {
    /// What to look for
    query: u8,
}

fn main() {}
