/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": 2})]
struct Search {
    /// Which page
    #[schemars(extend("multipleOf" = 2))]
    page: u8,
}

fn main() {}
