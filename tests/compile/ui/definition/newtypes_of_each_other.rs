#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct First(#[schemars(length(min = 1))] Box<Second>);

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Second(Box<First>);

fn main() {}
