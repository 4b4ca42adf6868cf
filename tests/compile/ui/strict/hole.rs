/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict, example = {"unit": "Celsius"})]
struct Search {
    /// The unit of temperature
    unit: Unit,
}

#[derive(serde::Deserialize, schemars::JsonSchema)]
enum Unit {
    Celsius,
}

fn main() {}
