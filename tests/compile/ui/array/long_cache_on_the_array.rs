use tool_core::{Tools, Ttl, builtin, tools};

const BOTH: Tools =
    tools![{ builtin::BASH_20250124.cached(Ttl::FiveMinutes) }, { builtin::MEMORY_20250818 }];
const TOOLS: Tools = BOTH.cached(Ttl::OneHour);

fn main() {}
