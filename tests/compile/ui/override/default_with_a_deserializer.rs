/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which page
    #[serde(deserialize_with = "serde::Deserialize::deserialize")]
    #[schemars(default)]
    page: Option<u8>,
}

fn main() {}
