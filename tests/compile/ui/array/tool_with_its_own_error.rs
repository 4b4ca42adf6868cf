use tool_core::{Tools, tools};

use tool_core::Toolbox;

/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

#[derive(tool_core::Toolbox)]
enum Call {
    Ping(Ping),
}

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(name = "web search")]
struct Search {
    /// What to look for
    query: String,
}

const TOOLS: Tools = tools![Search, ..Call::TOOLS];

fn main() {}
