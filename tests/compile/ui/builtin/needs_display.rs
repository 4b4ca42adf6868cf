use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::COMPUTER_20251124 }];

fn main() {}
