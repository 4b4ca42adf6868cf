#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(name = "shell", definition = tool_core::builtin::BASH_20250124)]
    Bash(tool_core::builtin::Bash),
}

fn main() {}
