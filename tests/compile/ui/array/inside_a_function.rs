use tool_core::tools;

/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

fn main() {
    tools![Ping, Ping].json();
}
