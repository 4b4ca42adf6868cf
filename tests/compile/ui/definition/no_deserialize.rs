/// Search the index
#[derive(schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    query: String,
}

const TOOLS: tool_core::Tools = tool_core::tools![Search];

fn main() {}
