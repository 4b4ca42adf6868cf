#[derive(tool_core::Toolbox)]
enum Call {
    /// Show the balance
    #[tool(example = {"account": 1})]
    Balance,
}

fn main() {}
