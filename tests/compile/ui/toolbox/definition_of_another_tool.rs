use tool_core::builtin;

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(definition = builtin::MEMORY_20250818)]
    Bash(builtin::Bash),
}

fn main() {}
