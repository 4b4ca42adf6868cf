#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Symbols {
    /// The securities
    symbols: std::collections::HashMap<String, u8>,
}

#[derive(tool_core::Toolbox)]
enum Call {
    /// Get the prices
    #[tool(name = "quote", strict)]
    Quote(Symbols),
}

fn main() {}
