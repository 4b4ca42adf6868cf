/// Work with files
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(tag = "action")]
enum Files {
    Watch(Watch),
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Watch {
    /// What to do on a change
    action: String,
}

fn main() {}
