/// Search the index
#[derive(tool_core::Tool)]
struct Search<const N: usize>;

fn main() {}
