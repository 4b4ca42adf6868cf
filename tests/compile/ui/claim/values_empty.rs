#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Status(String);

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which to give
    #[tool(values = [])]
    status: Status,
}

fn main() {}
