use tool_core::{Tools, builtin, tools};

/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

const TOOLS: Tools = tools![Ping, Ping, { builtin::ADVISOR_20260301 }];

fn main() {}
