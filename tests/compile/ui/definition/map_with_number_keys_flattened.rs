use std::collections::BTreeMap;

/// Replace lines
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Replace {
    #[serde(flatten)]
    lines: BTreeMap<u32, String>,
}

fn main() {}
