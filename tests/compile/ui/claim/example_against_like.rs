#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Price(String);

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"price": 1.5})]
struct Search {
    /// The most to pay
    #[tool(like = String)]
    price: Price,
}

fn main() {}
