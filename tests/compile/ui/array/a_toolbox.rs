#[derive(tool_core::Toolbox)]
enum Call {}

const TOOLS: tool_core::Tools = tool_core::tools![Call];

fn main() {}
