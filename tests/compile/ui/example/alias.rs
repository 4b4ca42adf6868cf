/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"q": "a"})]
struct Search {
    /// What to look for
    #[serde(alias = "q")]
    query: Option<String>,
}

fn main() {}
