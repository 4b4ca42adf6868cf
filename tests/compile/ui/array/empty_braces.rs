const TOOLS: tool_core::Tools = tool_core::tools![{}];

fn main() {}
