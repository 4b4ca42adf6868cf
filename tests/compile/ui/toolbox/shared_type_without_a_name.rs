#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
struct Symbols {
    /// The securities
    symbols: Vec<String>,
}

#[derive(tool_core::Toolbox)]
enum Call {
    /// Get the prices
    Quote(Symbols),
}

fn main() {}
