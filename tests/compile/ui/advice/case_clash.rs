#![deny(deprecated)]

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
enum Unit {
    Mb,
    MB,
}

fn main() {}
