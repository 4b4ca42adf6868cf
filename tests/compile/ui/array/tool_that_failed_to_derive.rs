/// Measure
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Größe<T>(T);

const TOOLS: tool_core::Tools = tool_core::tools![Größe<u8>];

fn main() {}
