/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
#[serde(deny_unknown_fields)]
struct Search {
    #[serde(flatten)]
    filter: Filter,
}

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(tag = "by")]
enum Filter {
    Id {
        /// Which one
        id: u32,
    },
    Name {
        /// Its name
        name: String,
    },
}

fn main() {}
