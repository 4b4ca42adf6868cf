#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Symbols {
    /// The securities
    symbols: Vec<String>,
}

#[derive(tool_core::Toolbox)]
enum Call {
    /// Get the prices
    #[tool(name = "quote", example = {"symbols": ["ACME"]})]
    Quote(Symbols),
}

fn main() {}
