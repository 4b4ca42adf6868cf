/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[tool(description = "What to look for")]
    query: String,
}

fn main() {}
