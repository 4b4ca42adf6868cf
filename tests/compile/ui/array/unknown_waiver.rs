use tool_core::{Tools, tools};

/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

const TOOLS: Tools = tools![#![allow(optional_parameter)] Ping];

fn main() {}
