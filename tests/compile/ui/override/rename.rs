/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Whether to change nothing
    #[schemars(rename = "dryRun")]
    dry_run: Option<bool>,
}

fn main() {}
