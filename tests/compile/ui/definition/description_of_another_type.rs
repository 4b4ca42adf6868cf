#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(description = LIMIT)]
struct Search {
    /// What to look for
    query: String,
}

const LIMIT: u8 = 5;

fn main() {}
