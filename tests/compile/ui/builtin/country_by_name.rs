use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::WEB_SEARCH_20260318.user_country("Germany") }];

fn main() {}
