use tool_core::{Tools, tools};

/// Fetch a page
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct HTTPGet;

/// Fetch a file
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct HttpGet;

const TOOLS: Tools = tools![HTTPGet, HttpGet];

fn main() {}
