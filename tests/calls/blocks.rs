//! `tool_use` and `tool_result` blocks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tool_core::{Content, ImageType, ToolResult, ToolUse, Ttl};

#[derive(Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Block {
    Text {
        text: String,
    },
    ToolUse(ToolUse),
    ToolResult(Box<ToolResult>),
    #[serde(untagged)]
    Other(Value),
}

const CALL: &str = r#"{"type":"tool_use","id":"a","name":"n","input":{"z":[1,-2,0.5,"\"é"],"type":null},"caller":{"type":"direct"},"toolset_name":null,"new":{}}"#;
const RESULT: &str =
    r#"{"type":"tool_result","tool_use_id":"a","status":"running","content":[{"type":"new"}]}"#;

fn call_with(key: &str, value: Value) -> ToolUse {
    serde_json::from_value(json!({"id": "a", "name": "n", "input": {}, key: value})).unwrap()
}

fn call() -> ToolUse {
    call_with("caller", json!({"type": "direct"}))
}

fn image() -> Content {
    Content::Image(ImageType::Png, "aGk=".into())
}

#[test]
fn blocks_round_trip_whole_inside_a_tagged_enum() {
    let server = CALL.replace("tool_use", "server_tool_use");
    let text = format!(r#"[{{"type":"text","text":"hi"}},{CALL},{RESULT},{server}]"#);
    let blocks: Vec<Block> = serde_json::from_str(&text).unwrap();
    assert!(matches!(blocks[1..], [Block::ToolUse(_), Block::ToolResult(_), Block::Other(_)]));
    assert_eq!(serde_json::to_string(&blocks).unwrap(), text);
    assert_eq!(serde_json::from_reader::<_, Vec<Block>>(text.as_bytes()).unwrap(), blocks);
    assert_eq!(serde_json::from_value::<Vec<Block>>(json!(blocks)).unwrap(), blocks);
}

#[test]
fn blocks_round_trip_alone() {
    let call: ToolUse = serde_json::from_str(CALL).unwrap();
    assert_eq!(serde_json::to_string(&call).unwrap(), CALL);
    assert_eq!((call.id(), call.name(), call.toolset_name()), ("a", "n", None));
    let result: ToolResult = serde_json::from_str(RESULT).unwrap();
    assert_eq!(serde_json::to_string(&result).unwrap(), RESULT);
}

#[test]
fn blocks_can_be_stored_in_another_format() {
    let blocks: Vec<Block> = serde_json::from_str(&format!("[{CALL},{RESULT}]")).unwrap();
    let mut bytes = Vec::new();
    ciborium::into_writer(&blocks, &mut bytes).unwrap();
    assert_eq!(ciborium::from_reader::<Vec<Block>, _>(&bytes[..]).unwrap(), blocks);
}

#[test]
fn a_key_that_json_cannot_have_is_refused() {
    use ciborium::cbor;

    for input in [cbor!({1 => 2}), cbor!({["a"] => 2})] {
        let block = cbor!({"id" => "a", "name" => "b", "input" => input.unwrap()}).unwrap();
        let error = block.deserialized::<ToolUse>().unwrap_err();
        assert!(error.to_string().contains("a string as the key"), "{error}");
    }
}

#[test]
fn another_block_is_not_a_call() {
    for (text, cause) in [
        (CALL.replace("tool_use", "server_tool_use"), "of the type `tool_use`"),
        (CALL.replace(r#""id":"a","#, ""), "missing field `id`"),
        (CALL.replace("input", "arguments"), "missing field `input`"),
        ("[]".into(), "an object"),
    ] {
        let error = serde_json::from_str::<ToolUse>(&text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(serde_json::from_str::<ToolResult>(CALL).is_err());
}

#[test]
fn json_goes_as_text() {
    assert_eq!(json!(ToolResult::json(&call(), &json!({"a": 1})))["content"], r#"{"a":1}"#);
    assert!(ToolResult::json(&call(), &BTreeMap::from([((1, 2), 3)])).is_error());
}

#[test]
fn an_error_is_text_and_never_empty() {
    assert_eq!(
        json!(ToolResult::error(&call(), " \n")),
        json!({"type": "tool_result", "tool_use_id": "a", "content": "the tool failed", "is_error": true})
    );
}

#[test]
fn text_and_images_go_as_blocks_and_none_is_blank() {
    let parts = [Content::Text("Done".into()), Content::Text(" ".into()), image()];
    assert_eq!(
        json!(ToolResult::content(&call(), parts))["content"],
        json!([
            {"type": "text", "text": "Done"},
            {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "aGk="}},
        ])
    );
    assert_eq!(json!(ToolResult::content(&call(), []))["content"], "");
}

#[test]
fn an_image_goes_as_plain_base64_or_not_at_all() {
    let result =
        |data: &str| ToolResult::content(&call(), [Content::Image(ImageType::Png, data.into())]);
    assert_eq!(result("aG\r\nk=\n"), result("aGk="));
    for data in ["", "aGk", "data:image/png;base64,aGk=", "shot.png", "a=Gk"] {
        assert_eq!(json!(result(data))["content"], "the tool's image is not in Base64");
        assert!(result(data).is_error());
    }
}

#[test]
fn a_result_follows_the_rules_of_its_caller() {
    let member = call_with("toolset_name", json!("computer"));
    assert_eq!(json!(ToolResult::error(&member, "no"))["toolset_name"], "computer");
    let code = call_with("caller", json!({"type": "code_execution_20260120", "tool_id": "s"}));
    assert!(ToolResult::content(&code, [image()]).is_error());
    assert!(!ToolResult::content(&code, [Content::Text("a".into())]).is_error());
}

#[test]
#[ignore = "needs the reference material"]
fn every_kind_of_result_is_one_that_the_api_takes() {
    let (call, url) = (call(), Content::ImageUrl("https://example.com/a.png".into()));
    let mut messages = vec![json!({"role": "user", "content": "Go"})];
    for result in [
        ToolResult::text(&call, "a").cached(Ttl::OneHour),
        ToolResult::json(&call, &[1]),
        ToolResult::error(&call, ""),
        ToolResult::content(&call, [Content::Text("a".into()), image(), url]),
    ] {
        messages.truncate(1);
        messages.push(json!({"role": "assistant", "content": [call]}));
        messages.push(json!({"role": "user", "content": [result]}));
        let body = json!({"model": "claude-sonnet-5-6", "max_tokens": 1, "messages": messages});
        tool_core_tests::check_request(&body);
    }
}
