#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(tag = "mode")]
enum Mode {
    Fast,
    Full,
}

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(deny_unknown_fields)]
struct Search {
    #[serde(flatten)]
    mode: Mode,
}

fn main() {}
