use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![builtin::BASH_20250124.deferred()];

fn main() {}
