/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// How much to read
    #[validate(range(max = 4 * 1024 * 1024 * 1024))]
    bytes: u64,
}

fn main() {}
