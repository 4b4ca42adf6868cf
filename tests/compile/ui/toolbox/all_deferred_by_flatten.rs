#[derive(tool_core::Toolbox)]
enum Files {
    /// List the files
    List,
}

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(flatten, defer_loading)]
    Files(Files),
}

fn main() {}
