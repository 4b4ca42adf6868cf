/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// How close
    #[validate(range(exclusive_min = 0.0))]
    score: f64,
}

fn main() {}
