/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search<T> {
    /// What to look for
    query: T,
}

fn main() {}
