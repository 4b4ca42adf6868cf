//! Calls whose envelope is not what the protocol needs.

use serde_json::{Value, json};
use tool_core::{Protocol, ToolResult, ToolUse};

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

#[test]
fn a_call_with_no_id_cannot_be_answered_to_anthropic() {
    let call = ToolUse::read(Protocol::Mcp, &json!({"name": "refund"})).unwrap();
    let error = ToolResult::text(&call, "done").render::<Value>(Protocol::Anthropic).unwrap_err();
    assert!(error.to_string().contains("has no id"), "{error}");
}
