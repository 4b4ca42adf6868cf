#[derive(tool_core::Toolbox)]
enum Call {
    Ping,
}

fn main() {}
