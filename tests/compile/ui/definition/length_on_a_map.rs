/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Weights by word
    #[schemars(length(max = 9))]
    boosts: std::collections::HashMap<String, u8>,
}

fn main() {}
