/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"tree": {"value": 1, "children": [{"value": 2, "children": []}]}})]
struct Search {
    /// What to match
    tree: Tree<u8>,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Tree<T> {
    /// What it holds
    value: T,
    /// The trees below
    children: Vec<Tree<T>>,
}

fn main() {}
