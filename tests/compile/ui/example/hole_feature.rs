/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"id": "1"})]
struct Search {
    /// Which record
    id: Uuid,
}

// It stands for the real one, as these tests have the feature on.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Uuid(String);

fn main() {}
