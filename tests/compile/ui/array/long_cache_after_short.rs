use tool_core::{Tools, Ttl, builtin, tools};

const TOOLS: Tools = tools![{ builtin::BASH_20250124.cached(Ttl::FiveMinutes) }, {
    builtin::MEMORY_20250818.cached(Ttl::OneHour)
}];

fn main() {}
