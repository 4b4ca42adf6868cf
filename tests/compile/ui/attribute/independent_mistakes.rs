/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(name = "web search", stirct)]
#[tool(example = {"query": 5})]
#[tool(example = {"query": "a", "limt": 5})]
struct Search {
    /// What to look for
    query: String,
    /// How many
    #[schemars(range(min = 9, max = 1))]
    limit: Option<u8>,
}

fn main() {}
