/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": null})]
struct Search {
    /// Which page
    page: Option<u8>,
}

fn main() {}
