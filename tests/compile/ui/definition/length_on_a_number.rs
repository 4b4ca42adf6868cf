/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which page
    #[schemars(length(max = 9))]
    page: u8,
}

fn main() {}
