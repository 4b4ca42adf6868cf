use tool_core::{Tools, Ttl, builtin, tools};

const TOOLS: Tools = tools![
    { builtin::BASH_20250124.cached(Ttl::OneHour) },
    { builtin::MEMORY_20250818.cached(Ttl::OneHour) },
    { builtin::WAIT_20261101.cached(Ttl::OneHour) },
    { builtin::WEB_SEARCH_20260318.cached(Ttl::OneHour) },
    { builtin::WEB_FETCH_20260318.cached(Ttl::OneHour) }
];

fn main() {}
