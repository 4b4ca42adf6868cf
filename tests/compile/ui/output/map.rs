#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Output)]
struct Answer {
    /// The counts
    counts: std::collections::HashMap<String, u8>,
}

fn main() {}
