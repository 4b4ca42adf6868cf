#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Status(String);

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which to give
    #[tool(like = String, values = ["open"])]
    status: Status,
}

fn main() {}
