/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[serde(flatten)]
    record: Record,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Record {
    /// Which record
    #[serde(rename = "@id")]
    id: String,
}

fn main() {}
