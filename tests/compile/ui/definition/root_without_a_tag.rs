/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
enum Search {
    All,
    Text {
        /// What to look for
        query: String,
    },
}

fn main() {}
