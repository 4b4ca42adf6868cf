#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[tool(like = Box<Price>)]
struct Price(String);

fn main() {}
