/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Where to look
    #[schemars(regex(pattern = "^/"))]
    #[garde(contains("src"))]
    path: String,
}

fn main() {}
