#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(untagged)]
enum Filter {
    Text(String),
    Group(Box<Group>),
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(transparent)]
struct Group(Filter);

fn main() {}
