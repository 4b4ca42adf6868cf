/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"level": "Low"})]
struct Search {
    /// How hard to look
    level: Level,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[repr(u8)]
enum Level {
    Low = 1,
}

fn main() {}
