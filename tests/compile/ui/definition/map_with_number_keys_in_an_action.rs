use std::collections::BTreeMap;

/// Edit a file
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(tag = "action")]
enum Edit {
    /// Replace lines
    Replace {
        /// The new text, by line
        lines: BTreeMap<u32, String>,
    },
}

fn main() {}
