/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

#[derive(tool_core::Toolbox)]
enum Call {
    Ping(Ping),
    Again(Ping),
}

fn main() {}
