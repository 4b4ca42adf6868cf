use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::MCP_TOOLSET.server("s").only(&["a"]).defer(&["a"]) }];

fn main() {}
