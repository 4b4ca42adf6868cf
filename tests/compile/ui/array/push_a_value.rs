/// Check the server
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Ping;

fn main() {
    tool_core::ToolList::new().push(Ping).unwrap();
}
