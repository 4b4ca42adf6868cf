const BASH: tool_core::BuiltinTool = tool_core::builtin::BASH_20250124;
const TOOLS: tool_core::Tools = tool_core::tools![BASH];

fn main() {}
