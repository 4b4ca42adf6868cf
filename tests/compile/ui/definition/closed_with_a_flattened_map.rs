/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(deny_unknown_fields)]
struct Search {
    #[serde(flatten)]
    filter: Filter,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Filter(std::collections::BTreeMap<String, u8>);

fn main() {}
