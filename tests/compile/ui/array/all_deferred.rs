use tool_core::{Tool, Tools, tools};

/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

const TOOLS: Tools = tools![{ Ping::DEFINITION.deferred() }];

fn main() {}
