#[derive(tool_core::Toolbox)]
enum Call {
    Ping { id: u8 },
}

fn main() {}
