/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"query": "a"})]
struct Search {
    /// What to look for
    #[schemars(lenght(min = 1))]
    query: String,
}

fn main() {}
