//! async-openai's types, for Chat Completions and Responses.

use async_openai::types::{chat, responses};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tool_core::content::Document;
use tool_core::{
    Content, Protocol, Tool, ToolChoice, ToolResult, ToolUse, Toolbox, builtin, tools,
};

use crate::samples::chat_turn::{answer_calls, offer_tools};
use crate::{BookRoom, Call, answer};

const ARGUMENTS: &str = r#"{"room": "Fjord", "minutes": 30, "agenda": null}"#;
const BOOKED: &str = "Fjord for 30 minutes, no agenda";

fn with_media() -> [ToolResult; 1] {
    let call = ToolUse::new("call_1", "plot", json!({}));
    let parts = ["Plans".into(), Content::image(b"GIF89a"), Document::pdf(b"%PDF-1.7").into()];
    [ToolResult::content(&call, parts)]
}

fn assert_choices_are_kept<T: Serialize + DeserializeOwned>(protocol: Protocol) {
    for choice in
        [ToolChoice::auto(), ToolChoice::any(), ToolChoice::none(), ToolChoice::tool::<BookRoom>()]
    {
        let typed: T = choice.render(protocol).unwrap();
        assert_eq!(json!(typed), choice.render::<Value>(protocol).unwrap());
    }
}

#[test]
fn a_turn_of_chat_completions() {
    let mut request = chat::CreateChatCompletionRequest::default();
    offer_tools(&mut request).unwrap();
    let plain: Value = Call::TOOLS.render(Protocol::OpenAiChat).unwrap();
    assert_eq!(json!(request)["tools"].to_string(), plain.to_string());

    let calls = [("call_1", ARGUMENTS), ("call_2", r#"{"room": Fjord}"#)].map(|(id, arguments)| {
        let function = chat::FunctionCall { name: "book_room".into(), arguments: arguments.into() };
        let call = chat::ChatCompletionMessageToolCall { id: id.into(), function };
        chat::ChatCompletionMessageToolCalls::Function(call)
    });
    answer_calls(&mut request, &calls).unwrap();
    let messages = json!(request.messages);
    assert_eq!(messages[0], json!({"role": "tool", "tool_call_id": "call_1", "content": BOOKED}));
    assert!(messages[1]["content"].as_str().unwrap().starts_with("Error: invalid input"));
}

#[test]
fn chat_keeps_media_and_choices() {
    let typed: Vec<chat::ChatCompletionRequestMessage> =
        ToolResult::render_turn(&with_media(), Protocol::OpenAiChat).unwrap();
    let plain: Vec<Value> = ToolResult::render_turn(&with_media(), Protocol::OpenAiChat).unwrap();
    assert_eq!(json!(typed), json!(plain));
    assert_choices_are_kept::<chat::ChatCompletionToolChoiceOption>(Protocol::OpenAiChat);
}

#[test]
fn a_turn_of_responses() {
    let array =
        tools![{ builtin::TOOL_SEARCH_TOOL_REGEX_20251119 }, { BookRoom::DEFINITION.deferred() }];
    let typed: Vec<responses::Tool> = array.render(Protocol::OpenAiResponses).unwrap();
    assert_eq!(json!(typed), array.render::<Value>(Protocol::OpenAiResponses).unwrap());

    let item: responses::OutputItem = serde_json::from_value(json!({
        "type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "book_room",
        "namespace": "book_room", "arguments": ARGUMENTS, "status": "completed",
    }))
    .unwrap();
    let responses::OutputItem::FunctionCall(function_call) = &item else { panic!("{item:?}") };
    let call = ToolUse::read(Protocol::OpenAiResponses, function_call).unwrap();
    assert_eq!(call, ToolUse::read(Protocol::OpenAiResponses, &item).unwrap());

    let output: responses::InputItem = answer(&call).render(Protocol::OpenAiResponses).unwrap();
    assert_eq!(
        json!(output),
        json!({"type": "function_call_output", "call_id": "call_1", "output": BOOKED}),
    );
}

#[test]
fn responses_keeps_media_and_choices() {
    let typed: Vec<responses::InputItem> =
        ToolResult::render_turn(&with_media(), Protocol::OpenAiResponses).unwrap();
    let output = &json!(typed)[0]["output"];
    assert_eq!(output[0]["text"], "Plans");
    assert_eq!(output[1]["image_url"], "data:image/gif;base64,R0lGODlh");
    assert_eq!(output[2]["file_data"], "data:application/pdf;base64,JVBERi0xLjc=");
    assert_choices_are_kept::<responses::ToolChoiceParam>(Protocol::OpenAiResponses);
}
