use std::collections::HashMap;

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// The cells to match
    cells: Option<HashMap<(u8, u8), String>>,
}

fn main() {}
