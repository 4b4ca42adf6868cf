use tool_core::{Tools, builtin, tools};

/// Open a page
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Browser;

const TOOLS: Tools = tools![Browser, { builtin::BROWSER_TOOLSET_20260801 }];

fn main() {}
