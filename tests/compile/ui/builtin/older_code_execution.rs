use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::WEB_FETCH_20260318 }, { builtin::CODE_EXECUTION_20250825 }];

fn main() {}
