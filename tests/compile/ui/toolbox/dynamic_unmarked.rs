#[derive(tool_core::Toolbox)]
enum Call {
    Other(tool_core::DynamicCall),
}

fn main() {}
