use tool_core::{Tools, builtin, tools};

const SHELL_TOOLS: Tools = tools![{ builtin::BASH_20250124 }];

const TOOLS: Tools = tools![SHELL_TOOLS];

fn main() {}
