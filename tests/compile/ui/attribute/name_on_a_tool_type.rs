#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[tool(name = "unit")]
enum Unit {
    Celsius,
}

fn main() {}
