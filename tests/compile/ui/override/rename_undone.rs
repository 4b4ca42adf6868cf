/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(rename_all = "camelCase")]
#[schemars(!rename_all)]
struct Search {
    /// Whether to change nothing
    dry_run: Option<bool>,
}

fn main() {}
