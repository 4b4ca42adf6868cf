//! The text editor tool.

use serde_json::{Value, json};

use super::action::actions;
use super::argument::{Argument, unexpected};
use super::version::{Difference, Version};
use crate::protocol::anthropic::builtin::ClientTool;
use crate::{InputError, ToolUse};

actions! {
    /// A call of the text editor tool. As a `Toolbox` variant it declares
    /// [`TEXT_EDITOR_20250728`](crate::builtin::TEXT_EDITOR_20250728).
    ///
    /// A path is whatever the model wrote, so confine it before you open it.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum TextEditor {
        /// Show a file, or list a folder.
        "view" => View {
            /// The file or the folder.
            path: String,
            /// The lines to show.
            view_range: Option<LineRange>,
        },
        /// Write a file.
        "create" => Create {
            /// The file.
            path: String,
            /// Its whole text.
            file_text: String,
        },
        /// Replace text that is in a file exactly once.
        "str_replace" => StrReplace {
            /// The file.
            path: String,
            /// The text to find.
            old_str: String,
            /// What takes its place. With none, it is deleted.
            new_str: Option<String>,
        },
        /// Add text after a line.
        "insert" => Insert {
            /// The file.
            path: String,
            /// The line that the text follows. 0 is the top of the file.
            insert_line: u32,
            /// The text, which versions before 20250728 send as `new_str`.
            insert_text: String,
        },
        /// Take back the last edit. Only versions up to 20250124 have it.
        "undo_edit" => UndoEdit {
            /// The file.
            path: String,
        },
    }
}

const INSERT_NEW_STR: Difference =
    Difference::Alias { actions: &["insert"], key: "insert_text", alias: "new_str" };

static WITH_UNDO: Version = Version::tagged("command", ACTIONS, &[INSERT_NEW_STR]);
static WITHOUT_UNDO: Version =
    Version::tagged("command", ACTIONS, &[INSERT_NEW_STR, Difference::NoActions(&["undo_edit"])]);

impl TextEditor {
    pub(crate) fn from_call(tool: &ClientTool, call: &ToolUse) -> Result<Self, InputError> {
        let version = match tool.kind() {
            "text_editor_20241022" | "text_editor_20250124" => &WITH_UNDO,
            _ => &WITHOUT_UNDO,
        };
        TextEditor::from_arguments(version.check(call)?)
    }
}

/// A `view_range`: lines that count from 1, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineRange {
    /// The first line, which is at least 1.
    pub first: u32,
    /// The last line, which is not before the first. `None` is the end of the file, sent as -1.
    pub last: Option<u32>,
}

impl Argument for LineRange {
    fn schema() -> Value {
        let line = json!({"type": "integer", "minimum": -1, "maximum": u32::MAX});
        json!({"type": "array", "items": line, "minItems": 2, "maxItems": 2})
    }

    fn read(value: Value) -> Result<Self, String> {
        let line =
            |index: usize| value[index].as_f64().map(|whole| whole as i64).ok_or_else(unexpected);
        let first = line(0)?;
        let last = line(1)?;
        if first < 1 {
            return Err(format!("lines count from 1, so the first cannot be {first}"));
        }
        if last < first && last != -1 {
            return Err(format!(
                "expected a last line from {first}, or -1 for the end, got {last}"
            ));
        }
        Ok(LineRange { first: first as u32, last: u32::try_from(last).ok() })
    }
}
