/// Search
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// What to look for
    #[schemars(lenght(min = 1))]
    query: String,
}

const TOOLS: tool_core::Tools = tool_core::tools![Search];

fn main() {}
