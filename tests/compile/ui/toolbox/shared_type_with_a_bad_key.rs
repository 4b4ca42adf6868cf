#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Symbols {
    /// The securities
    #[serde(rename = "the symbols")]
    symbols: Vec<String>,
}

#[derive(tool_core::Toolbox)]
enum Call {
    /// Get the prices
    #[tool(name = "quote")]
    Quote(Symbols),
}

fn main() {}
