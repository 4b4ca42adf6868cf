/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(tag = "action")]
enum Search {
    Sort(Order),
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
enum Order {
    Newest,
    Oldest,
}

fn main() {}
