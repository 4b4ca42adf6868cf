use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::COMPUTER_TOOLSET_20260801.defer(&["zoom"]) }];

fn main() {}
