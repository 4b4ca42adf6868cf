/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"unit": "celcius"})]
struct Search {
    /// The unit of temperature
    unit: Unit,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(rename_all = "lowercase")]
enum Unit {
    Celsius,
    Fahrenheit,
}

fn main() {}
