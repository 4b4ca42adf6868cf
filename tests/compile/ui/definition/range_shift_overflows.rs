/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"bytes": 1})]
struct Search {
    /// How much to read
    #[schemars(range(max = 4 << 30))]
    bytes: u64,
}

fn main() {}
