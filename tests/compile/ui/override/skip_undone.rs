/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which page
    #[serde(skip)]
    #[schemars(!skip)]
    page: Option<u8>,
}

fn main() {}
