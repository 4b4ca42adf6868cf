#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(flatten)]
    Files,
}

fn main() {}
