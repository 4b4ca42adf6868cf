/// Work with files
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[tool(example = {"path": "a"})]
#[serde(tag = "action", rename_all = "lowercase")]
enum Files {
    Read {
        /// Which file
        path: String,
    },
    List,
}

fn main() {}
