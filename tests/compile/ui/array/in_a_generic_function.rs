use tool_core::{Tool, Tools, tools};

fn only<T: Tool>() -> Tools {
    tools![T]
}

fn main() {}
