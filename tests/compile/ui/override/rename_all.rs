/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[schemars(rename_all = "camelCase")]
struct Search {
    /// Whether to change nothing
    dry_run: Option<bool>,
    /// How many to give
    page_size: Option<u8>,
}

fn main() {}
