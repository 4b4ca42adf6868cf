/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search<'a> {
    /// What to look for
    query: &'a str,
}

fn main() {}
