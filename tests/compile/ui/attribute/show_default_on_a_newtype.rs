#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Page(#[tool(show_default)] u8);

fn main() {}
