//! A call whose input is still arriving.

mod escape;
mod preview;

use std::sync::OnceLock;

use serde_json::Value;

use super::ToolUse;
use crate::codec::{InputError, is_blank};
use crate::json::MAX_BYTES;
use preview::Preview;

/// Joins the `partial_json` fragments of one call, and shows its input so far.
///
/// ```
/// # use serde_json::json;
/// # use tool_core::ToolUse;
/// // The block of `content_block_start`.
/// let call = ToolUse::new("toolu_1", "write_file", json!({}));
///
/// let mut stream = call.stream();
/// stream.push(r#"{"path": "a.txt", "text": "Hel"#);
/// assert_eq!(stream.preview()["text"], "Hel");
/// stream.push(r#"lo"}"#);
///
/// // At `content_block_stop`.
/// assert_eq!(stream.finish().input(), json!({"path": "a.txt", "text": "Hello"}));
/// ```
#[derive(Clone, Debug)]
#[must_use = "`finish` or `abort` gives the call"]
pub struct ToolUseStream {
    start: ToolUse,
    text: String,
    /// Made by the first call of `preview`, so that a program which shows none pays for none.
    preview: OnceLock<Preview>,
}

impl ToolUse {
    /// Starts to join the fragments of this call's input.
    pub fn stream(&self) -> ToolUseStream {
        ToolUseStream { start: self.clone(), text: String::new(), preview: OnceLock::new() }
    }
}

impl ToolUseStream {
    /// The call's id.
    pub fn id(&self) -> &str {
        self.start.id()
    }

    /// The name of the tool, or of the toolset's member.
    pub fn name(&self) -> &str {
        self.start.name()
    }

    /// Adds one `partial_json`. It may end anywhere, even inside an escape.
    pub fn push(&mut self, fragment: &str) {
        // The call is refused already, so more text would only take memory.
        if self.text.len() > MAX_BYTES {
            return;
        }
        self.text.push_str(fragment);
        if self.text.len() <= MAX_BYTES
            && let Some(preview) = self.preview.get_mut()
        {
            preview.push(fragment);
        }
    }

    /// The input so far, unchecked and only for display.
    ///
    /// It has the open string as far as it has come. A key shows once its value does, and a number
    /// once it has ended. It stops growing at text that is not JSON. A preview after each fragment
    /// takes time linear in the input.
    pub fn preview(&self) -> &Value {
        let preview = self.preview.get_or_init(|| {
            let mut preview = Preview::new(self.start.input());
            if self.text.len() <= MAX_BYTES {
                preview.push(&self.text);
            }
            preview
        });
        preview.value()
    }

    /// The call, at its `content_block_stop`. With no fragments, it has the input that it began with.
    ///
    /// If the text is cut off or is not JSON, the call can still be sent back and answered, and
    /// reading it gives the error.
    pub fn finish(self) -> ToolUse {
        drop(self.preview);
        self.start.with_input_text(&self.text)
    }

    /// The call, when the stream has ended with no `content_block_stop` for it.
    ///
    /// It is cut off even if its text looks whole. It can be sent back and answered, and reading it
    /// gives [`ProblemKind::CutOff`](crate::ProblemKind::CutOff).
    pub fn abort(self) -> ToolUse {
        let began_with_input = self.start.unchecked_input().len(0) > 0;
        let text = if began_with_input && is_blank(&self.text) {
            self.start.input().to_string()
        } else {
            self.text
        };
        self.start.with_unreadable_input(&text, InputError::cut_off())
    }
}
