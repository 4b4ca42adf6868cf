#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[schemars(rename_all = "lowercase")]
enum Order {
    Newest,
    Oldest,
}

fn main() {}
