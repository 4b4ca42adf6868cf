use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::WEB_FETCH_20260318.allowed_domains(&["https://docs.rs"]) }];

fn main() {}
