/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = r#"{"distance": 25000000000000000001}"#)]
struct Search {
    /// How far
    distance: f64,
}

fn main() {}
