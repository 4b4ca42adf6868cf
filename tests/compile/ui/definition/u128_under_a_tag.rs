#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(tag = "action")]
enum Action {
    Get {
        /// Which one
        id: u128,
    },
}

fn main() {}
