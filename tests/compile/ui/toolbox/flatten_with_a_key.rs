#[derive(tool_core::Toolbox)]
enum Files {
    /// List the files
    List,
}

#[derive(tool_core::Toolbox)]
enum Call {
    #[tool(flatten, strict)]
    Files(Files),
}

fn main() {}
