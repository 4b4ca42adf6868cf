/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(defer_loading)]
struct Ping;

#[derive(tool_core::Toolbox)]
enum Call {
    Ping(Ping),
}

fn main() {}
