#[derive(tool_core::Toolbox)]
enum Call {
    Balance,
}

fn main() {}
