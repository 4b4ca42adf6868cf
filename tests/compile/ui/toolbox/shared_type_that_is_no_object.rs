#[derive(tool_core::Toolbox)]
enum Call {
    /// Get the prices
    #[tool(name = "quote")]
    Quote(Vec<String>),
}

fn main() {}
