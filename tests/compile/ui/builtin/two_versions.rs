use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::BASH_20241022 }, { builtin::BASH_20250124 }];

fn main() {}
