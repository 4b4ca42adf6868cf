//! What a `ToolResult` sends, and what it refuses to.

mod browser;
mod content;
mod handlers;
mod images;
mod references;

use serde_json::{Value, json};
use tool_core::{Content, IntoToolResult, ToolResult, ToolUse};

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

fn call() -> ToolUse {
    ToolUse::new("a", "search", json!({}))
}

fn member(toolset_name: &str, name: &str) -> ToolUse {
    ToolUse::new("a", name, json!({})).in_toolset(toolset_name)
}

fn call_from_code() -> ToolUse {
    let caller = json!({"type": "code_execution_20260120", "tool_id": "s"});
    serde_json::from_value(json!({"id": "a", "name": "n", "input": {}, "caller": caller})).unwrap()
}

fn image() -> Content {
    Content::image(PNG_SIGNATURE)
}

/// The `content` of a result that must succeed.
#[track_caller]
fn sent(call: &ToolUse, output: impl IntoToolResult) -> Value {
    let result = ToolResult::new(call, output);
    assert!(!result.is_error(), "{}", result.to_text());
    json!(result)["content"].take()
}

/// The text of a result that must be an error.
#[track_caller]
fn refused(call: &ToolUse, output: impl IntoToolResult) -> String {
    let result = json!(ToolResult::new(call, output));
    assert_eq!(result["is_error"], true, "{result}");
    result["content"].as_str().unwrap().into()
}

#[track_caller]
fn check_turn(call: &ToolUse, result: &ToolResult) {
    let messages = json!([
        {"role": "user", "content": "Go"},
        {"role": "assistant", "content": [call]},
        {"role": "user", "content": [result]},
    ]);
    let body = json!({"model": "claude-sonnet-5-6", "max_tokens": 1, "messages": messages});
    tool_core_tests::check_request(&body);
}
