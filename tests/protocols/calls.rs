//! `ToolUse::read`.

use serde_json::{Value, json};
use tool_core::{CallError, ProblemKind, Protocol, ToolUse, Toolbox};

use crate::{Call, GetWeather, OTHERS, Ping, assert_says};

/// A call with the id `call_1`, where the protocol has ids.
pub fn wire_call(protocol: Protocol, name: &str, input: &Value) -> Value {
    let text = input.to_string();
    match protocol {
        Protocol::Anthropic => {
            json!({"type": "tool_use", "id": "call_1", "name": name, "input": input})
        }
        Protocol::Mcp => json!({"name": name, "arguments": input}),
        Protocol::OpenAiResponses => json!({
            "type": "function_call", "id": "fc_1", "call_id": "call_1", "name": name,
            "arguments": text, "status": "completed",
        }),
        Protocol::Gemini => json!({
            "functionCall": {"id": "call_1", "name": name, "args": input},
            "thoughtSignature": "c2ln",
        }),
        _ => chat_call(json!({"name": name, "arguments": text})),
    }
}

fn chat_call(function: Value) -> Value {
    json!({"id": "call_1", "type": "function", "function": function})
}

fn parse(protocol: Protocol, call: &Value) -> Result<Call, CallError> {
    Call::from_call(&ToolUse::read(protocol, call).unwrap())
}

#[track_caller]
fn problem(result: Result<Call, CallError>) -> ProblemKind {
    match result {
        Err(CallError::Input(error)) => error.problems()[0].kind,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_protocol_gives_the_same_checked_call() {
    for protocol in OTHERS.into_iter().chain([Protocol::Anthropic]) {
        let call = wire_call(protocol, "get_weather", &json!({"place": "Oslo", "days": 3}));
        let id = if protocol == Protocol::Mcp { "" } else { "call_1" };
        assert_eq!(ToolUse::read(protocol, &call).unwrap().id(), id);
        let weather = GetWeather { place: "Oslo".into(), days: Some(3) };
        assert_eq!(parse(protocol, &call), Ok(Call::GetWeather(weather)));

        let misspelt = wire_call(protocol, "get_weather", &json!({"place": "Oslo", "day": 3}));
        assert_says(parse(protocol, &misspelt), "days");
    }
}

#[test]
fn missing_arguments_are_no_arguments() {
    let calls = [
        (Protocol::Mcp, json!({"name": "ping"})),
        (Protocol::Mcp, json!({"name": "ping", "arguments": null})),
        (Protocol::Gemini, json!({"functionCall": {"name": "ping"}})),
        (Protocol::OpenAiChat, json!({"function": {"name": "ping"}})),
        (Protocol::OpenAiChat, chat_call(json!({"name": "ping", "arguments": ""}))),
        (Protocol::OpenAiChat, chat_call(json!({"name": "ping", "arguments": "null"}))),
    ];
    for (protocol, call) in calls {
        assert_eq!(parse(protocol, &call), Ok(Call::Ping(Ping)), "{call}");
    }
}

#[test]
fn a_local_server_may_send_arguments_as_an_object() {
    let call = chat_call(json!({"name": "get_weather", "arguments": {"place": "Oslo"}}));
    assert!(parse(Protocol::OpenAiChat, &call).is_ok());
}

#[test]
fn arguments_that_are_not_json_fail_only_their_call() {
    let texts = [
        (r#"{"place": "Os"#, ProblemKind::CutOff),
        (r#"{place: "Oslo"}"#, ProblemKind::Syntax),
        (r#"{}{}"#, ProblemKind::Syntax),
        (r#"[1]"#, ProblemKind::Mismatch),
    ];
    for (text, kind) in texts {
        let chat = chat_call(json!({"name": "ping", "arguments": text}));
        let item = json!({"call_id": "call_1", "name": "ping", "arguments": text});
        assert_eq!(problem(parse(Protocol::OpenAiChat, &chat)), kind, "{text}");
        assert_eq!(problem(parse(Protocol::OpenAiResponses, &item)), kind, "{text}");
    }
}

#[test]
fn a_key_that_comes_twice_is_refused() {
    let function = json!({"name": "get_weather", "arguments": r#"{"place": "a", "place": "b"}"#});
    assert_says(parse(Protocol::OpenAiChat, &chat_call(function)), "twice");
}

#[test]
fn a_call_that_is_still_arriving_is_cut_off() {
    for status in ["in_progress", "incomplete"] {
        let item = json!({"call_id": "call_1", "name": "ping", "arguments": "", "status": status});
        assert_eq!(problem(parse(Protocol::OpenAiResponses, &item)), ProblemKind::CutOff);
    }
    let part = json!({"functionCall": {"name": "ping", "willContinue": true}});
    assert_eq!(problem(parse(Protocol::Gemini, &part)), ProblemKind::CutOff);
}

#[test]
fn an_input_that_is_too_deep_fails_only_its_call() {
    let nested = |levels| (0..levels).fold(json!(1), |inner, _| json!([inner]));
    for protocol in OTHERS.into_iter().chain([Protocol::Anthropic]) {
        let call = wire_call(protocol, "ping", &json!({"deep": nested(140)}));
        assert_eq!(problem(parse(protocol, &call)), ProblemKind::TooLarge, "{protocol:?}");
    }
    let call = wire_call(Protocol::Mcp, "ping", &nested(300));
    assert_says(ToolUse::read(Protocol::Mcp, &call), "too deeply nested");
}

#[test]
fn a_function_in_another_namespace_is_not_ours() {
    let item = |namespace| json!({"call_id": "call_1", "name": "ping", "namespace": namespace});
    assert_eq!(parse(Protocol::OpenAiResponses, &item("ping")), Ok(Call::Ping(Ping)));
    assert_says(parse(Protocol::OpenAiResponses, &item("router")), "no tool \"router.ping\"");
}

#[test]
fn what_is_no_call_of_the_protocol_is_an_error() {
    let server_call = json!({"type": "server_tool_use", "id": "1", "name": "ping", "input": {}});
    let others = [
        (Protocol::Anthropic, server_call, "`tool_use`"),
        (Protocol::Mcp, json!("ping"), "missing field `name`"),
        (Protocol::Mcp, json!({"name": 1}), "`name` is not a string"),
        (Protocol::OpenAiChat, json!({"type": "custom", "custom": {}}), "is not \"function\""),
        (Protocol::OpenAiResponses, json!({"type": "mcp_call"}), "is not \"function_call\""),
        (Protocol::Gemini, json!({"text": "Hello"}), "missing field `functionCall`"),
    ];
    for (protocol, value, words) in others {
        assert_says(ToolUse::read(protocol, &value), words);
    }
}

#[test]
fn another_protocols_call_is_not_read_as_one_without_arguments() {
    let protocols = [
        Protocol::Anthropic,
        Protocol::Mcp,
        Protocol::OpenAiChat,
        Protocol::OpenAiResponses,
        Protocol::Gemini,
    ];
    for written in protocols {
        let call = wire_call(written, "ping", &json!({"all": true}));
        for read in protocols.into_iter().filter(|read| *read != written) {
            assert!(ToolUse::read(read, &call).is_err(), "{written:?} as {read:?}");
        }
    }
}
