/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// How much to read
    #[schemars(range(max = 5_000_000_000))]
    bytes: u64,
}

fn main() {}
