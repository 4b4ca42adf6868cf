#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Place;

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Where to look
    #[schemars(default)]
    places: Vec<Place>,
}

fn main() {}
