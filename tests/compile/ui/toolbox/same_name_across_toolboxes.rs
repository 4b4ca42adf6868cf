#[derive(tool_core::Toolbox)]
enum Files {
    /// List the files
    List,
}

#[derive(tool_core::Toolbox)]
enum Call {
    /// List the tasks
    List,
    #[tool(flatten)]
    Files(Files),
}

fn main() {}
