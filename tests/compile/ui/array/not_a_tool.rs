use tool_core::{Tools, tools};

struct Ping;

const TOOLS: Tools = tools![Ping];

fn main() {}
