const GIB: u32 = 30;

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// How much to read
    #[schemars(range(max = 4 << GIB))]
    bytes: u64,
}

fn main() {}
