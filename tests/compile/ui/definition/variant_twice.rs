#![allow(unreachable_patterns)]

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
enum Unit {
    Celsius,
    #[serde(rename = "Celsius")]
    Centigrade,
}

fn main() {}
