use tool_core::{Tools, builtin, tools};

/// Run a command
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Bash;

const TOOLS: Tools = tools![Bash, { builtin::BASH_20250124 }];

fn main() {}
