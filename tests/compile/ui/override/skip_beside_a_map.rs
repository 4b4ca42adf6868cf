/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    #[serde(default)]
    #[schemars(skip)]
    is_admin: bool,
    #[serde(flatten)]
    filters: std::collections::HashMap<String, String>,
}

fn main() {}
