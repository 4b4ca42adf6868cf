#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
enum Source {
    Cached(#[serde(skip)] u32),
}

fn main() {}
