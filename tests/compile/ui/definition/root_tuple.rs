/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"x": 1})]
struct Point(u8, u8);

fn main() {}
