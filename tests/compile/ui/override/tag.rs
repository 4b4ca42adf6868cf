#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(tag = "type")]
#[schemars(tag = "kind")]
enum Action {
    List,
}

fn main() {}
