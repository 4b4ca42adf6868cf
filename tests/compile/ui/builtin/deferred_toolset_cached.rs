use tool_core::{Tools, Ttl, builtin, tools};

const TOOLS: Tools = tools![{ builtin::COMPUTER_TOOLSET_20260801.deferred().cached(Ttl::OneHour) }];

fn main() {}
