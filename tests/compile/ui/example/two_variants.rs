/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"by": {"Id": 1, "Name": "a"}})]
struct Search {
    /// How to find it
    by: By,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
enum By {
    Id(u8),
    Name(String),
}

fn main() {}
