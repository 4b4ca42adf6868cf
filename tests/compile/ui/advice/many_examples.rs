#![deny(deprecated)]

/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"n": 1}, example = {"n": 2}, example = {"n": 3})]
#[tool(example = {"n": 4}, example = {"n": 5}, example = {"n": 6})]
#[tool(example = {"n": 7}, example = {"n": 8}, example = {"n": 9})]
#[tool(example = {"n": 10}, example = {"n": 11}, example = {"n": 12})]
#[tool(example = {"n": 13}, example = {"n": 14}, example = {"n": 15})]
#[tool(example = {"n": 16}, example = {"n": 17}, example = {"n": 18})]
#[tool(example = {"n": 19}, example = {"n": 20}, example = {"n": 21})]
struct Search {
    /// Which page
    n: u8,
}

fn main() {}
