/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

#[derive(tool_core::Toolbox)]
#[tool(allow(undocumented))]
enum Call {
    Ping(Ping),
}

fn main() {}
