/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"author": "nobody"})]
struct Search {
    /// Who wrote it
    #[schemars(email)]
    author: String,
}

fn main() {}
