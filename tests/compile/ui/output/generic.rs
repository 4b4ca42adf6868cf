#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Output)]
struct Answer<T> {
    /// The value
    value: T,
}

fn main() {}
