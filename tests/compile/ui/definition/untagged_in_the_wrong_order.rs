#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(untagged)]
#[tool(allow(undocumented))]
enum Files {
    All { dir: String },
    Some { dir: String, glob: String },
}

fn main() {}
