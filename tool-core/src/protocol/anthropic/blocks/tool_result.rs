//! The ways to make a result, each of which gives a block that the API takes.

use serde::Serialize;
use serde_json::Value;

use super::{ContentError, parts, placement, table};
use crate::Ttl;
use crate::call::content::Content;
use crate::call::{Status, ToolResult, ToolUse};

impl ToolResult {
    /// A result that is text. The browser's actions on tabs take none, and get an error result.
    pub fn text(call: &ToolUse, text: impl Into<String>) -> Self {
        match placement::check_types(call, &["text"]) {
            Ok(()) => ToolResult::unchecked(call, Value::String(text.into())),
            Err(error) => ToolResult::error(call, error),
        }
    }

    /// A result that is `value` as JSON text, or an error result if `value` does not serialize.
    pub fn json(call: &ToolUse, value: &(impl Serialize + ?Sized)) -> Self {
        let mut result = match serde_json::to_string(value) {
            Ok(text) => ToolResult::text(call, text),
            Err(error) => ToolResult::error(call, format!("the result is not JSON: {error}")),
        };
        result.is_json = !result.is_error();
        result
    }

    /// A result of several parts. Blank text is left out.
    ///
    /// What the API would refuse gives an error result instead, such as bytes that are no image,
    /// text beside a search result, or an image for a call that code made.
    pub fn content(call: &ToolUse, parts: impl IntoIterator<Item = Content>) -> Self {
        match checked_content(call, parts.into_iter().collect()) {
            Ok(content) => ToolResult::unchecked(call, content),
            Err(error) => ToolResult::error(call, error),
        }
    }

    /// The error for a toolset's member that was skipped, because an earlier member of that
    /// toolset failed in the same turn. It has the sentence that the model expects.
    pub fn not_executed(call: &ToolUse) -> Self {
        ToolResult::error(call, table::not_executed_text(call))
    }

    /// Writes `status`, in place of `is_error`. An error result stays failed, and a failed result
    /// keeps only its text.
    ///
    /// [`Status::Running`] needs the wait tool in the request. For a toolset's member, or a call
    /// that code made, it gives an error result.
    #[must_use]
    pub fn with_status(mut self, status: Status) -> Self {
        let status = if self.is_error() { Status::Failed } else { status };
        if status == Status::Running && !self.may_keep_running() {
            return self.into_error("only a direct call of a custom tool can keep running".into());
        }
        if status == Status::Failed {
            let text = self.to_text();
            self = self.into_error(text);
        }
        self.block.shift_remove("is_error");
        self.block.insert("status".into(), status.as_str().into());
        self
    }

    /// Puts a cache breakpoint after this block.
    #[must_use]
    pub fn cached(mut self, ttl: Ttl) -> Self {
        self.block.insert("cache_control".into(), ttl.cache_control());
        self
    }

    fn may_keep_running(&self) -> bool {
        let is_member = self.block.get("toolset_name").is_some_and(Value::is_string);
        !is_member && self.origin.as_ref().is_none_or(|origin| origin.is_direct)
    }
}

fn checked_content(call: &ToolUse, mut parts: Vec<Content>) -> Result<Value, ContentError> {
    parts::prepare(call, &mut parts)?;
    let blocks = Vec::from_iter(parts.iter().map(Content::to_block));
    let block_types = blocks.iter().map(placement::type_of).collect::<Result<Vec<_>, _>>()?;
    placement::check_types(call, &block_types)?;
    placement::check_citations(&blocks)?;
    Ok(if blocks.is_empty() { "".into() } else { blocks.into() })
}
