use tool_core::{Tools, tools};

const TOOLS: Tools = tools![{ "bash" }];

fn main() {}
