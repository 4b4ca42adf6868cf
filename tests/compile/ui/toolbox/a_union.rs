#[derive(tool_core::Toolbox)]
union Call {
    id: u8,
}

fn main() {}
