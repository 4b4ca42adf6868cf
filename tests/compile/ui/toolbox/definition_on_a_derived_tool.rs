/// Check that the server is up
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(definition = tool_core::builtin::BASH_20250124)]
    Ping(Ping),
}

fn main() {}
