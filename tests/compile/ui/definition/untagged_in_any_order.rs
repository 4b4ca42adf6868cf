#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(untagged)]
#[tool(allow(undocumented))]
enum Files {
    Named { name: Option<String> },
    Matching { glob: Option<String> },
}

fn main() {}
