use tool_core::{Tools, builtin, tools};

const TOOLS: Tools =
    tools![{ builtin::BASH_20250124.strict().allowed_callers(&["code_execution_20260120"]) }];

fn main() {}
