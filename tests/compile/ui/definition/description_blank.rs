#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(description = BLANK)]
struct Search {
    /// What to look for
    query: String,
}

const BLANK: &str = " \r\n";

fn main() {}
