use tool_core::{Tool, Tools, Ttl, builtin, tools};

/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

const TOOLS: Tools =
    tools![{ builtin::BASH_20250124 }, { Ping::DEFINITION.deferred().cached(Ttl::OneHour) }];

fn main() {}
