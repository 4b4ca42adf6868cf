/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"units": {"Celsius": "Celsius"}})]
struct Search {
    /// What to convert
    units: std::collections::BTreeMap<Unit, Unit>,
}

#[derive(serde::Deserialize, schemars::JsonSchema, PartialEq, Eq, PartialOrd, Ord)]
enum Unit {
    Celsius,
}

fn main() {}
