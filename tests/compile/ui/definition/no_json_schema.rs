/// Search the index
#[derive(serde::Deserialize, tool_core::Tool)]
struct Search {
    /// What to look for
    query: String,
}

const TOOLS: tool_core::Tools = tool_core::tools![Search];

fn main() {}
