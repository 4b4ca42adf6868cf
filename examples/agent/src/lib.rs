//! The tools of the agent loop.
//!
//! They read the files under one folder, and keep a to-do list in memory. None writes to disk.

mod files;
mod todo;

use std::io;
use std::path::Path;

use tool_core::Toolbox;

/// A checked call of one of the tools. `Call::TOOLS` is the request's array.
#[derive(Toolbox)]
pub enum Call {
    /// Lists a folder.
    ListFiles(files::ListFiles),
    /// Reads part of a file.
    ReadFile(files::ReadFile),
    /// Changes or shows the to-do list.
    Todo(todo::Todo),
}

/// What the tools work on.
pub struct Workspace {
    folder: files::Folder,
    tasks: todo::Tasks,
}

impl Workspace {
    /// A workspace that can read what is under `root`, hidden files excepted.
    pub fn new(root: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Workspace { folder: files::Folder::new(root.as_ref())?, tasks: todo::Tasks::default() })
    }

    /// Runs a call. The result and the error are both text for the model.
    pub fn run(&mut self, call: Call) -> io::Result<String> {
        match call {
            Call::ListFiles(input) => self.folder.list(input),
            Call::ReadFile(input) => self.folder.read(input),
            Call::Todo(action) => self.tasks.apply(action),
        }
    }
}
