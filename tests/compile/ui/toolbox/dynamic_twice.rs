#[derive(tool_core::Toolbox)]
enum Remote {
    #[tool(dynamic)]
    Other(tool_core::DynamicCall),
}

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(flatten)]
    Remote(Remote),
    #[tool(dynamic)]
    Other(tool_core::DynamicCall),
}

fn main() {}
