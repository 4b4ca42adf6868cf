/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which record
    #[serde(rename = "@id")]
    id: String,
}

fn main() {}
