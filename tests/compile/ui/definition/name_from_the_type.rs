/// Measure a file
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Größe;

fn main() {}
