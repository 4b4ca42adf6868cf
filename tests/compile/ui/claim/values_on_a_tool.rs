/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(values = ["open"])]
struct Search {

}

fn main() {}
