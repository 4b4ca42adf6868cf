/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    #[schemars(regex(pattern = "^(?!_)"))]
    query: String,
}

fn main() {}
