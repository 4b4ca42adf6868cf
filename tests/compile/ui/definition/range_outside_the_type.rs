/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// The year
    #[schemars(range(min = 1900, max = 2100))]
    year: u8,
}

fn main() {}
