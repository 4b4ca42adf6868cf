use tool_core::{Tools, tools};

const TOOLS: Tools = tools![Ping];

fn main() {}
