#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(try_from = "String")]
struct Email(#[schemars(email)] String);

impl From<String> for Email {
    fn from(text: String) -> Email {
        Email(text)
    }
}

fn main() {}
