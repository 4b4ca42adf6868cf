/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict)]
struct Search {
    /// What to look for
    query: Filter,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Filter {
    /// What must not match
    not: Option<Box<Search>>,
}

fn main() {}
