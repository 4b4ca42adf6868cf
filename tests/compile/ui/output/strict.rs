#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Output)]
#[tool(strict)]
struct Answer {}

fn main() {}
