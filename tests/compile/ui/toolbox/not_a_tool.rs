#[derive(tool_core::Toolbox)]
enum Call {
    Text(String),
}

fn main() {}
