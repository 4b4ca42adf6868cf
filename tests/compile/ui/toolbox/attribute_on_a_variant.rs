/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(strict)]
    Ping(Ping),
}

fn main() {}
