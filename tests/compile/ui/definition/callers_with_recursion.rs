/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(allowed_callers = ["code_execution_20260120"])]
struct Search {
    /// Searches to combine
    any_of: Vec<Search>,
}

fn main() {}
