use tool_core::builtin;

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(definition = builtin::BASH_20250124.max_characters(100))]
    Bash(builtin::Bash),
}

fn main() {}
