#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(flatten)]
    More(Box<Call>),
}

fn main() {}
