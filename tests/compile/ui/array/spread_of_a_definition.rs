const TOOLS: tool_core::Tools = tool_core::tools![..tool_core::builtin::BASH_20250124];

fn main() {}
