use std::hint::black_box;

use serde_json::{Value, json};
use tool_core::{Protocol, ToolResult, ToolUse, Toolbox};
use tool_core_bench::inputs::{self, Sample};
use tool_core_bench::measure::time;
use tool_core_bench::tools::Call;

use crate::lists::searches;

const PROTOCOLS: [Protocol; 6] = [
    Protocol::Anthropic,
    Protocol::Mcp,
    Protocol::OpenAiChat,
    Protocol::OpenAiResponses,
    Protocol::Gemini,
    Protocol::ClaudeViaChat,
];

/// The call as a client of that protocol holds it.
fn client_call(protocol: Protocol, sample: &Sample) -> Value {
    let name = sample.tool;
    let text = &sample.input;
    let input: Value = serde_json::from_str(text).unwrap();
    match protocol {
        Protocol::Anthropic => json!({"type": "tool_use", "id": "a", "name": name, "input": input}),
        Protocol::Mcp => json!({"name": name, "arguments": input}),
        Protocol::OpenAiResponses => {
            json!({"type": "function_call", "call_id": "a", "name": name, "arguments": text})
        }
        Protocol::Gemini => json!({"functionCall": {"id": "a", "name": name, "args": input}}),
        _ => json!({"type": "function", "id": "a", "function": {"name": name, "arguments": text}}),
    }
}

pub fn measure() {
    for protocol in PROTOCOLS {
        for count in [1, 50] {
            let list = searches(count);
            time(&format!("{protocol:?}: tools, {count}"), || {
                black_box(&list).render::<Value>(protocol).unwrap()
            });
        }
        for sample in inputs::samples() {
            let size = sample.size;
            let sent = client_call(protocol, &sample);
            time(&format!("{protocol:?}: call, {size}"), || {
                Call::from_call(&ToolUse::read(protocol, black_box(&sent)).unwrap()).unwrap()
            });

            let result = ToolResult::text(&ToolUse::read(protocol, &sent).unwrap(), sample.input);
            time(&format!("{protocol:?}: result, {size}"), || {
                black_box(&result).render::<Value>(protocol).unwrap()
            });
        }
    }
}
