#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Output)]
struct Answer(Vec<String>);

fn main() {}
