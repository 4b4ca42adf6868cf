/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"tags": ["ok", "Not"]})]
struct Search {
    /// Tags to match
    #[schemars(inner(regex(pattern = "^[a-z]+$")))]
    tags: Vec<String>,
}

fn main() {}
