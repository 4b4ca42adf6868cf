#[derive(tool_core::Toolbox)]
enum Call {
    /// Show the balance
    Balance(),
}

fn main() {}
