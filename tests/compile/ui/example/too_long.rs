/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"query": "größer"})]
struct Search {
    /// What to look for
    #[schemars(length(max = 5))]
    query: String,
}

fn main() {}
