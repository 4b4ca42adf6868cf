/// Search the index
#[derive(tool_core::Tool)]
union Search {
    id: u8,
}

fn main() {}
