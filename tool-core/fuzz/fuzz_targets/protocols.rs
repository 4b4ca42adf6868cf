//! `ToolUse::read` in each protocol, and the answer to what it gives.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::{Value, json};
use tool_core::{CallError, Protocol, ResponseBlock, ToolResult, ToolUse, Toolbox};
use tool_core_fuzz::tools::Call;
use tool_core_fuzz::{PROTOCOLS, assert_message_is_short, mutate, split};

fn protocol(choice: usize) -> Protocol {
    PROTOCOLS[choice % PROTOCOLS.len()]
}

fuzz_target!(|data: &[u8]| {
    let Some((choice, text)) = split(data) else { return };
    if let Ok(ResponseBlock::ToolUse(call)) = serde_json::from_str(text) {
        answer(Protocol::Anthropic, &call);
    }
    if let Ok(sent) = serde_json::from_str::<Value>(text)
        && let Ok(call) = ToolUse::read(protocol(choice), &sent)
    {
        answer(protocol(choice), &call);
    }
});

fn answer(protocol: Protocol, call: &ToolUse) {
    let outcome = Call::from_call(call);
    if let Err(CallError::Input(error)) = &outcome {
        assert_message_is_short(error);
    }
    let result = match outcome {
        Ok(Call::Anything(input)) => ToolResult::json(call, &input.value),
        Err(error) => ToolResult::error(call, error),
    };
    // A protocol may refuse the call's id, but may not panic.
    drop(result.render::<Value>(protocol));

    let sent_back = serde_json::to_value(call).unwrap();
    assert!(sent_back["input"].is_object(), "the API would refuse {sent_back}");
}

fn client_call(choice: usize, input: Value) -> Value {
    let name = "anything";
    let text = input.to_string();
    match protocol(choice) {
        Protocol::Anthropic => json!({"type": "tool_use", "id": "a", "name": name, "input": input}),
        Protocol::Mcp => json!({"name": name, "arguments": input}),
        Protocol::OpenAiResponses => {
            json!({"type": "function_call", "call_id": "a", "name": name, "arguments": text})
        }
        Protocol::Gemini => json!({"functionCall": {"id": "a", "name": name, "args": input}}),
        _ => json!({"type": "function", "id": "a", "function": {"name": name, "arguments": text}}),
    }
}

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, client_call)
});
