//! Values that look like a call of a protocol, and are none.

use serde_json::json;
use tool_core::{Protocol, ToolUse};

#[test]
fn arguments_under_another_key_do_not_pass_for_none() {
    let input = json!({"id": 7});
    for (protocol, call) in [
        (Protocol::Mcp, json!({"name": "refund", "args": input})),
        (Protocol::Gemini, json!({"functionCall": {"name": "refund", "arguments": input}})),
        (Protocol::OpenAiChat, json!({"function": {"name": "refund", "parameters": input}})),
        (Protocol::OpenAiResponses, json!({"call_id": "c", "name": "refund", "input": input})),
    ] {
        let error = ToolUse::read(protocol, &call).unwrap_err().to_string();
        assert!(error.contains("in place of"), "{error}");
    }
}

#[test]
fn a_list_of_calls_is_named_as_such() {
    let calls = json!([{"id": "c", "function": {"name": "refund", "arguments": "{}"}}]);
    let error = ToolUse::read(Protocol::OpenAiChat, &calls).unwrap_err().to_string();
    assert!(error.contains("read each of its calls"), "{error}");
}
