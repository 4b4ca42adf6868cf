#[derive(tool_core::Toolbox)]
enum Files {
    /// List the files
    List,
}

#[derive(tool_core::Toolbox)]
enum Call {
    Files(Files),
}

fn main() {}
