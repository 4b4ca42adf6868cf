#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Output)]
#[tool(defer_loading)]
struct Answer {}

fn main() {}
