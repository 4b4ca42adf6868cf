const WORDS: [&str; 1] = ["a"];

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"query": WORDS})]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
