/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(untagged)]
enum Search {
    Id {
        /// Which record
        id: u8,
    },
    Text {
        /// What to look for
        query: String,
    },
}

fn main() {}
