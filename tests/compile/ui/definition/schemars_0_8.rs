/// Search the index
#[derive(serde::Deserialize, tool_core::Tool)]
struct Search;

impl schemars08::JsonSchema for Search {
    fn schema_name() -> String {
        "Search".into()
    }

    fn json_schema(_: &mut schemars08::SchemaGenerator) -> schemars08::schema::Schema {
        true.into()
    }
}

fn main() {}
