const NAME: u8 = 1;

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(name = NAME)]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
