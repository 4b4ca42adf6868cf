#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Price(String);

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// The most to pay
    #[tool(like = Option<String>)]
    price: Price,
}

fn main() {}
