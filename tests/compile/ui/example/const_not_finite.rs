/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"distance": f64::NAN})]
struct Search {
    /// How far
    distance: f64,
}

fn main() {}
