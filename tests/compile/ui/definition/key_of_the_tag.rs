/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(tag = "@type")]
enum Search {
    All,
}

fn main() {}
