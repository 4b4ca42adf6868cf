#[derive(schemars::JsonSchema)]
struct Symbols {}

#[derive(tool_core::Toolbox)]
enum Call {
    /// Get the prices
    #[tool(name = "quote")]
    Quote(Symbols),
}

fn main() {}
