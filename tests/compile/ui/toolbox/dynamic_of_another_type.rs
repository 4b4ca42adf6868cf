#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(dynamic)]
    Other(String),
}

fn main() {}
