#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(definition = tool_core::builtin::WEB_SEARCH_20260318)]
    Search,
}

fn main() {}
