#![deny(deprecated)]

fn main_branch() -> String {
    "main".into()
}

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Where to look
    #[serde(default = "main_branch")]
    branch: String,
}

fn main() {}
