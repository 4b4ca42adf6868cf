/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(tag = "action")]
enum Search {
    All,
    Not(Box<Self>),
}

fn main() {}
