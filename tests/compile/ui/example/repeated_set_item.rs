/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"pages": [1, 2, 1]})]
struct Search {
    /// Which pages
    pages: std::collections::BTreeSet<u8>,
}

fn main() {}
