/// Search the index
#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
struct Search {
    /// Which page
    #[schemars(with = "Option<u8>")]
    page: u8,
}

fn main() {}
