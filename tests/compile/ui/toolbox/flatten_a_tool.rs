/// Check that the server is up
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(flatten)]
    Ping(Ping),
}

fn main() {}
