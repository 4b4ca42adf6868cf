#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Place;

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Output)]
struct Answer {
    /// Where it is
    place: Place,
}

fn main() {}
