//! The memory tool.

use super::action::actions;
use super::version::Version;
use super::{LineRange, MemoryPath};
use crate::protocol::anthropic::builtin::ClientTool;
use crate::{InputError, ToolUse};

actions! {
    /// A call of the memory tool, whose paths are all inside `/memories`. As a `Toolbox` variant
    /// it declares [`MEMORY_20250818`](crate::builtin::MEMORY_20250818).
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Memory {
        /// Show a file, or list a folder.
        "view" => View {
            /// The file or the folder.
            path: MemoryPath,
            /// The lines to show.
            view_range: Option<LineRange>,
        },
        /// Write a file.
        "create" => Create {
            /// The file.
            path: MemoryPath,
            /// Its whole text.
            file_text: String,
        },
        /// Replace text that is in a file exactly once.
        "str_replace" => StrReplace {
            /// The file.
            path: MemoryPath,
            /// The text to find.
            old_str: String,
            /// What takes its place. With none, it is deleted.
            new_str: Option<String>,
        },
        /// Add text after a line.
        "insert" => Insert {
            /// The file.
            path: MemoryPath,
            /// The line that the text follows. 0 is the top of the file.
            insert_line: u32,
            /// The text.
            insert_text: String,
        },
        /// Delete a file or a folder.
        "delete" => Delete {
            /// The file or the folder. It can be `/memories` itself: see [`MemoryPath::is_root`].
            path: MemoryPath,
        },
        /// Move a file or a folder.
        "rename" => Rename {
            /// Where it is.
            old_path: MemoryPath,
            /// Where it goes.
            new_path: MemoryPath,
        },
    }
}

static EVERY_VERSION: Version = Version::tagged("command", ACTIONS, &[]);

impl Memory {
    pub(crate) fn from_call(_: &ClientTool, call: &ToolUse) -> Result<Self, InputError> {
        Memory::from_arguments(EVERY_VERSION.check(call)?)
    }
}
