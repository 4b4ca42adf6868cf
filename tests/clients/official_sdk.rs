//! The `anthropic` crate, on its mock transport.

use anthropic::Client;
use anthropic::transport::mock::{InstantSleep, MockHttpClient};
use anthropic::types::messages::{
    self, MessageCreateParams, MessageParam, Model, ToolResultBlockParam, ToolUnion, ToolUseBlock,
};
use serde_json::{Value, json};
use tool_core::{
    Content, Protocol, Tool, ToolChoice, ToolResult, ToolUse, Toolbox, Ttl, builtin, tools,
};

use crate::samples::agent_loop::ask;
use crate::samples::sdk_tool;
use crate::{BookRoom, Call, answer};

fn client(mock: &MockHttpClient) -> Client {
    Client::builder()
        .api_key("dummy")
        .base_url("http://127.0.0.1:9")
        .http_client(mock.clone())
        .async_sleep(InstantSleep::new())
        .build()
        .unwrap()
}

fn message(content: Value, stop_reason: Value) -> Value {
    json!({
        "type": "message", "id": "msg_1", "role": "assistant", "model": "claude-opus-5-6",
        "content": content, "stop_reason": stop_reason, "stop_sequence": null,
        "usage": {"input_tokens": 1, "output_tokens": 1},
    })
}

fn tool_use(id: &str, input: Value) -> Value {
    json!({"type": "tool_use", "id": id, "name": "book_room", "input": input})
}

/// Queues a streamed reply: a text block, then a call for each input's text, in fragments.
fn push_stream(mock: &MockHttpClient, text: &str, inputs: &[&str]) {
    let mut events = vec![
        json!({"type": "message_start", "message": message(json!([]), Value::Null)}),
        json!({"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}),
        json!({"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": text}}),
        json!({"type": "content_block_stop", "index": 0}),
    ];
    for (input, index) in inputs.iter().zip(1..) {
        let block = tool_use(&format!("toolu_{index}"), json!({}));
        events.push(json!({"type": "content_block_start", "index": index, "content_block": block}));
        for fragment in input.as_bytes().chunks(7) {
            let fragment = str::from_utf8(fragment).unwrap();
            let delta = json!({"type": "input_json_delta", "partial_json": fragment});
            events.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
        }
        events.push(json!({"type": "content_block_stop", "index": index}));
    }
    let stop_reason = if inputs.is_empty() { "end_turn" } else { "tool_use" };
    let delta = json!({"stop_reason": stop_reason, "stop_sequence": null});
    events.push(json!({"type": "message_delta", "delta": delta, "usage": {"output_tokens": 1}}));
    events.push(json!({"type": "message_stop"}));
    mock.push_events(events.iter().map(|event| (event["type"].as_str().unwrap(), event)));
}

#[tokio::test]
async fn the_readmes_loop_answers_streamed_calls() {
    let mock = MockHttpClient::new();
    let inputs = [
        r#"{"room": "Fjord", "minutes": 30}"#,
        r#"{"room": "Fjord", "minutes": 9999}"#,
        r#"{"room": "Fjord", "minutes": 30, "agnda": "Plans"}"#,
        r#"{"room": "Fjord", "minutes": 3"#,
    ];
    push_stream(&mock, "", &inputs);
    push_stream(&mock, "Booked.", &[]);
    assert_eq!(ask(&client(&mock), "Book a room").await.unwrap(), "Booked.");

    let request = mock.last_request().json();
    assert_eq!(request["tools"], json!(Call::TOOLS));
    let properties = request["tools"][0]["input_schema"]["properties"].as_object().unwrap();
    assert!(properties.keys().eq(["room", "minutes", "agenda"]));
    assert_eq!(request["messages"][1]["content"][0]["id"], "toolu_1");

    let results = request["messages"][2]["content"].as_array().unwrap();
    assert_eq!(results.len(), inputs.len());
    assert_eq!(
        results[0],
        json!({"type": "tool_result", "tool_use_id": "toolu_1", "content": "Fjord for 30 minutes, no agenda"}),
    );
    for (result, words) in results[1..].iter().zip(["got 9999", "agenda", "cut off"]) {
        assert_eq!(result["is_error"], true);
        assert!(result["content"].as_str().unwrap().contains(words), "{result}");
    }
}

#[tokio::test]
async fn a_call_that_is_not_streamed_is_answered() {
    let mock = MockHttpClient::new();
    let content = json!([tool_use("toolu_1", json!({"room": "Fjord", "minutes": 5}))]);
    mock.push_json(200, message(content, json!("tool_use")));
    let request = MessageCreateParams::new(Model::ClaudeOpus5_6, [MessageParam::user("Book")], 64);
    let reply = client(&mock).messages().create(request).await.unwrap();

    let block = reply.tool_uses().next().unwrap();
    let result = answer(&ToolUse::read(Protocol::Anthropic, block).unwrap());
    let rendered: ToolResultBlockParam = result.render(Protocol::Anthropic).unwrap();
    assert_eq!(rendered, block.result("Fjord for 5 minutes, no agenda"));
    // The enum around the block is read too.
    assert_eq!(answer(&ToolUse::read(Protocol::Anthropic, &reply.content[0]).unwrap()), result);
}

#[test]
fn the_sdks_types_keep_everything_that_is_rendered() {
    let array = tools![
        { builtin::TOOL_SEARCH_TOOL_REGEX_20251119 },
        { builtin::BASH_20250124.cached(Ttl::OneHour) },
        { BookRoom::DEFINITION.deferred() },
    ];
    let tools: Vec<ToolUnion> = array.render(Protocol::Anthropic).unwrap();
    assert_eq!(json!(tools), json!(array));

    let choice = ToolChoice::tool::<BookRoom>().disable_parallel_tool_use();
    let rendered: messages::ToolChoice = choice.render(Protocol::Anthropic).unwrap();
    assert_eq!(json!(rendered), json!(choice));

    let block: ToolUseBlock = serde_json::from_value(tool_use("toolu_1", json!({}))).unwrap();
    let call = ToolUse::read(Protocol::Anthropic, &block).unwrap();
    let result = ToolResult::content(&call, ["A plan".into(), Content::image(b"GIF89a")]);
    let rendered: ToolResultBlockParam = result.render(Protocol::Anthropic).unwrap();
    assert_eq!(json!(rendered), json!(result));
}

#[test]
fn checked_works_in_for_type_and_parse_input() {
    let schema = &json!(sdk_tool::definition())["input_schema"];
    let ours = BookRoom::DEFINITION.to_mcp().unwrap();
    assert_eq!(schema["properties"].to_string(), ours["inputSchema"]["properties"].to_string());

    let answer = |input| {
        let block = serde_json::from_value(tool_use("toolu_1", input)).unwrap();
        json!(sdk_tool::answer(&block))["content"].to_string()
    };
    assert!(answer(json!({"room": "Fjord", "minutes": 30})).contains("booked for 30"));
    assert!(answer(json!({"room": "Fjord", "minutes": 4})).contains("from 5 to 480, got 4"));
    assert!(answer(json!({"room": "Fjord", "minutes": 30, "agnda": "Plans"})).contains("agenda"));
}
