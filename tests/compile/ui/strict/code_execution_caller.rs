/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(strict, allowed_callers = ["code_execution_20260120"])]
struct Search {
    /// What to look for
    query: String,
}

fn main() {}
