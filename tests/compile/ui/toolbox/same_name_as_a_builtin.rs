#[derive(tool_core::Toolbox)]
enum Call {
    /// Run a command
    Bash,
    Shell(tool_core::builtin::Bash),
}

fn main() {}
