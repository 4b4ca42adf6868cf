#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[tool(values = ["pending", "in_progress"])]
struct Status(String);

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"status": "pendng"})]
struct Search {
    /// Which to give
    status: Status,
}

fn main() {}
