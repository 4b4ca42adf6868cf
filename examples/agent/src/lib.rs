//! The tools of the agent loop.
//!
//! They read and add files under one folder, and keep a to-do list and notes.

mod files;
mod memory;
mod todo;

use std::io;
use std::path::Path;

use tool_core::{Toolbox, builtin};

/// A checked call of one of the tools. `Call::TOOLS` is the request's array.
#[derive(Toolbox)]
pub enum Call {
    /// Lists a folder.
    ListFiles(files::ListFiles),
    /// Reads part of a file.
    ReadFile(files::ReadFile),
    /// Changes or shows the to-do list.
    Todo(todo::Todo),
    /// Adds a file.
    WriteFile(files::WriteFile),
    /// Reads or changes the notes that last from one run to the next.
    Memory(builtin::Memory),
}

/// What the tools work on.
pub struct Workspace {
    folder: files::Folder,
    memories: memory::Memories,
    tasks: todo::Tasks,
}

impl Workspace {
    /// A workspace that can read what is under `root`, hidden files excepted.
    pub fn new(root: impl AsRef<Path>) -> io::Result<Self> {
        let root = root.as_ref().canonicalize()?;
        Ok(Workspace {
            memories: memory::Memories::new(root.join(".agent-memory")),
            folder: files::Folder::new(root),
            tasks: todo::Tasks::default(),
        })
    }

    /// Runs a call. The result and the error are both text for the model.
    pub fn run(&mut self, call: Call) -> io::Result<String> {
        match call {
            Call::ListFiles(input) => self.folder.list(input),
            Call::ReadFile(input) => self.folder.read(input),
            Call::Todo(action) => self.tasks.apply(action),
            Call::WriteFile(input) => self.folder.write(input),
            Call::Memory(command) => self.memories.run(command),
        }
    }
}
