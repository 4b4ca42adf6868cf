/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"unit": "Celsius"})]
struct Search {
    /// The unit of temperature
    unit: Option<Unit>,
}

#[derive(serde::Deserialize, schemars::JsonSchema)]
enum Unit {
    Celsius,
}

fn main() {}
