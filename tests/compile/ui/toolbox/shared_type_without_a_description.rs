#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Symbols {
    /// The securities
    symbols: Vec<String>,
}

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(name = "quote")]
    Quote(Symbols),
}

fn main() {}
