use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::TOOL_SEARCH_TOOL_BM25_20251119.deferred() }];

fn main() {}
