/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict, check_at_runtime)]
struct Search {
    /// What to look for
    #[schemars(inner(regex(pattern = r"(a)\1")))]
    words: Vec<String>,
}

fn main() {}
