/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which to give
    #[tool(values = [1, 2])]
    level: u8,
}

fn main() {}
