/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which page
    #[validate(range(max = 50))]
    #[garde(range(max = 10))]
    page: u8,
}

fn main() {}
