#[derive(tool_core::Toolbox)]
enum Call {
    /// Run a command
    #[tool(name = "shell")]
    Bash(tool_core::builtin::Bash),
}

fn main() {}
