use serde_json::{Value, json};
use tool_core::{Protocol, ToolChoice, Toolbox};
use tool_core_tests::check_wire;

use crate::{Call, Ping, WIRES, assert_says};

const CHOICES: [ToolChoice; 4] =
    [ToolChoice::auto(), ToolChoice::any(), ToolChoice::none(), ToolChoice::tool::<Ping>()];

fn rendered(protocol: Protocol) -> Value {
    CHOICES.iter().map(|choice| choice.render::<Value>(protocol).unwrap()).collect()
}

#[test]
fn each_protocol_gets_its_own_form() {
    assert_eq!(rendered(Protocol::Anthropic), json!(CHOICES));
    let chat =
        json!(["auto", "required", "none", {"type": "function", "function": {"name": "ping"}}]);
    assert_eq!(rendered(Protocol::OpenAiChat), chat);
    assert_eq!(rendered(Protocol::ClaudeViaChat), chat);
    assert_eq!(
        rendered(Protocol::OpenAiResponses),
        json!(["auto", "required", "none", {"type": "function", "name": "ping"}]),
    );
    assert_eq!(
        rendered(Protocol::Gemini),
        json!([
            {"functionCallingConfig": {"mode": "AUTO"}},
            {"functionCallingConfig": {"mode": "ANY"}},
            {"functionCallingConfig": {"mode": "NONE"}},
            {"functionCallingConfig": {"mode": "ANY", "allowedFunctionNames": ["ping"]}},
        ]),
    );
}

#[test]
fn what_the_value_cannot_hold_is_an_error() {
    let one_call = ToolChoice::auto().disable_parallel_tool_use();
    assert_says(one_call.render::<Value>(Protocol::OpenAiChat), "`parallel_tool_calls`");
    assert_says(one_call.render::<Value>(Protocol::OpenAiResponses), "`parallel_tool_calls`");
    assert_says(one_call.render::<Value>(Protocol::Gemini), "remove `disable_parallel_tool_use`");
    assert_says(ToolChoice::any().render::<Value>(Protocol::Mcp), "MCP has no tool choice");
}

#[test]
#[ignore = "needs the reference material"]
fn a_named_choice_passes_the_wire_check() {
    for (protocol, wire) in WIRES.into_iter().filter(|(protocol, _)| *protocol != Protocol::Mcp) {
        let tools: Value = Call::TOOLS.render(protocol).unwrap();
        let choice: Value = ToolChoice::tool::<Ping>().render(protocol).unwrap();
        check_wire(wire, &json!({"tools": tools, "choice": choice}));
    }
}
