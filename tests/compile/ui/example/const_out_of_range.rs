mod limits {
    pub const LAST: u8 = 11;
}

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"page": limits::LAST})]
struct Search {
    /// Which page
    #[schemars(range(max = 10))]
    page: u8,
}

fn main() {}
