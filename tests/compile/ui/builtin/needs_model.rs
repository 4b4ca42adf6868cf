use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::ADVISOR_20260301 }];

fn main() {}
