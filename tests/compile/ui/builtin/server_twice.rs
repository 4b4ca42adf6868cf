use tool_core::{Tools, builtin, tools};

const TOOLS: Tools =
    tools![{ builtin::MCP_TOOLSET.server("docs") }, { builtin::MCP_TOOLSET.server("docs") }];

fn main() {}
