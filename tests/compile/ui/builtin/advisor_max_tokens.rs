use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::ADVISOR_20260301.model("claude-opus-5").max_tokens(100) }];

fn main() {}
