//! From what a handler returns to a result.

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

use crate::call::content::{BrowserState, Content, Document, Json, SearchResult};
use crate::call::{ToolResult, ToolUse};

/// What a handler can return, for [`ToolResult::new`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the content of a tool's result",
    label = "expected text, `Content`, a `Value`, or a `Result` of one",
    note = "to send a value as JSON, wrap it in `tool_core::content::Json`"
)]
pub trait IntoToolResult {
    /// The result that answers `call` with this value.
    fn into_tool_result(self, call: &ToolUse) -> ToolResult;
}

impl ToolResult {
    /// The result for what a handler returned: text, content, JSON, or a `Result` of one of them.
    /// An `Err` at any level becomes an error result.
    ///
    /// ```
    /// # use tool_core::{ToolResult, ToolUse};
    /// # let call = ToolUse::new("toolu_1", "read_file", serde_json::json!({}));
    /// let result = ToolResult::new(&call, std::fs::read_to_string("no such file"));
    /// assert!(result.is_error());
    /// ```
    pub fn new(call: &ToolUse, output: impl IntoToolResult) -> Self {
        output.into_tool_result(call)
    }
}

impl<T: IntoToolResult, E: Display> IntoToolResult for Result<T, E> {
    fn into_tool_result(self, call: &ToolUse) -> ToolResult {
        match self {
            Ok(output) => output.into_tool_result(call),
            Err(error) => ToolResult::error(call, error),
        }
    }
}

impl IntoToolResult for ToolResult {
    fn into_tool_result(self, _: &ToolUse) -> ToolResult {
        self
    }
}

/// A result with no content.
impl IntoToolResult for () {
    fn into_tool_result(self, call: &ToolUse) -> ToolResult {
        ToolResult::content(call, [])
    }
}

impl IntoToolResult for String {
    fn into_tool_result(self, call: &ToolUse) -> ToolResult {
        ToolResult::text(call, self)
    }
}

impl IntoToolResult for &str {
    fn into_tool_result(self, call: &ToolUse) -> ToolResult {
        ToolResult::text(call, self)
    }
}

impl IntoToolResult for Value {
    fn into_tool_result(self, call: &ToolUse) -> ToolResult {
        ToolResult::json(call, &self)
    }
}

impl<T: Serialize> IntoToolResult for Json<T> {
    fn into_tool_result(self, call: &ToolUse) -> ToolResult {
        ToolResult::json(call, &self.0)
    }
}

impl<T: Into<Content>> IntoToolResult for Vec<T> {
    fn into_tool_result(self, call: &ToolUse) -> ToolResult {
        ToolResult::content(call, self.into_iter().map(Into::into))
    }
}

impl<T: Into<Content>, const N: usize> IntoToolResult for [T; N] {
    fn into_tool_result(self, call: &ToolUse) -> ToolResult {
        ToolResult::content(call, self.map(Into::into))
    }
}

macro_rules! single_parts {
    ($($part:ty),*) => {$(
        impl IntoToolResult for $part {
            fn into_tool_result(self, call: &ToolUse) -> ToolResult {
                [self].into_tool_result(call)
            }
        }
    )*};
}

single_parts!(Content, Document, SearchResult, BrowserState);
