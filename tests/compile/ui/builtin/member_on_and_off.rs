use tool_core::{Tools, builtin, tools};

const TOOLS: Tools =
    tools![{ builtin::BROWSER_TOOLSET_20260801.disable(&["zoom"]).enable(&["zoom"]) }];

fn main() {}
