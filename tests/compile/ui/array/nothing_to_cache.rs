use tool_core::{Tools, Ttl, builtin, tools};

const DEFERRED: Tools = tools![#![allow(all_deferred)] { builtin::BASH_20250124.deferred() }];
const TOOLS: Tools = DEFERRED.cached(Ttl::OneHour);

fn main() {}
