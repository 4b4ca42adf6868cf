/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"query": "a"})]
struct Search {
    /// What to look for
    #[serde(renmae = "q")]
    query: String,
}

const TOOLS: tool_core::Tools = tool_core::tools![Search];

fn main() {}
