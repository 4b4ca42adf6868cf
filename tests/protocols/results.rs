use serde_json::{Value, json};
use tool_core::content::{Document, SearchResult};
use tool_core::{Content, ImageType, Protocol, Status, ToolResult, ToolUse};
use tool_core_tests::check_wire;

use crate::{OTHERS, WIRES, assert_same_text, assert_says};

/// The signature of a PNG, in Base64.
const PNG: &str = "iVBORw0KGgo=";
const PNG_URL: &str = "data:image/png;base64,iVBORw0KGgo=";

fn call(id: &str) -> ToolUse {
    ToolUse::new(id, "plot", json!({}))
}

fn with_image(id: &str) -> ToolResult {
    ToolResult::content(&call(id), ["Sales".into(), Content::Image(ImageType::Png, PNG.into())])
}

fn render(result: &ToolResult, protocol: Protocol) -> Value {
    result.render(protocol).unwrap()
}

fn render_turn(results: &[ToolResult], protocol: Protocol) -> Value {
    ToolResult::render_turn::<Value>(results, protocol).unwrap().into()
}

#[test]
fn text_has_each_protocols_form() {
    let result = ToolResult::text(&call("c1"), "done");
    let response = json!({"id": "c1", "name": "plot", "response": {"output": "done"}});
    let forms = [
        (Protocol::Anthropic, json!(result)),
        (
            Protocol::Mcp,
            json!({"resultType": "complete", "content": [{"type": "text", "text": "done"}]}),
        ),
        (Protocol::OpenAiChat, json!({"role": "tool", "tool_call_id": "c1", "content": "done"})),
        (Protocol::ClaudeViaChat, json!({"role": "tool", "tool_call_id": "c1", "content": "done"})),
        (
            Protocol::OpenAiResponses,
            json!({"type": "function_call_output", "call_id": "c1", "output": "done"}),
        ),
        (Protocol::Gemini, json!({"functionResponse": response})),
    ];
    for (protocol, form) in forms {
        assert_same_text(&render(&result, protocol), form);
    }
}

#[test]
fn an_error_is_marked_in_each_protocol() {
    let failed = ToolResult::text(&call("c1"), "no data").with_status(Status::Failed);
    for result in [ToolResult::error(&call("c1"), "no data"), failed] {
        assert_eq!(render(&result, Protocol::Mcp)["isError"], true);
        assert_eq!(render(&result, Protocol::OpenAiChat)["content"], "Error: no data");
        assert_eq!(render(&result, Protocol::OpenAiResponses)["output"], "Error: no data");
        let response = &render(&result, Protocol::Gemini)["functionResponse"]["response"];
        assert_eq!(*response, json!({"error": "no data"}));
    }
}

#[test]
fn json_is_structured_where_the_protocol_can_say_so() {
    let result = ToolResult::json(&call("c1"), &json!({"rows": 3}));
    let mcp = render(&result, Protocol::Mcp);
    assert_eq!(mcp["structuredContent"], json!({"rows": 3}));
    assert_eq!(mcp["content"][0]["text"], r#"{"rows":3}"#);
    let gemini = render(&result, Protocol::Gemini);
    assert_eq!(gemini["functionResponse"]["response"], json!({"output": {"rows": 3}}));
    assert_eq!(render(&result, Protocol::OpenAiChat)["content"], r#"{"rows":3}"#);
}

#[test]
fn gemini_gets_json_with_a_reference_as_text() {
    let schema = json!({"items": [{"$ref": "#/a"}]});
    let part = render(&ToolResult::json(&call(""), &schema), Protocol::Gemini);
    let response = json!({"name": "plot", "response": {"output": schema.to_string()}});
    assert_eq!(part["functionResponse"], response);
}

#[test]
fn an_image_has_each_protocols_form() {
    let result = with_image("c1");
    assert_eq!(
        render(&result, Protocol::Mcp)["content"][1],
        json!({"type": "image", "data": PNG, "mimeType": "image/png"}),
    );
    assert_eq!(
        render(&result, Protocol::OpenAiResponses)["output"],
        json!([{"type": "input_text", "text": "Sales"}, {"type": "input_image", "image_url": PNG_URL}]),
    );
    assert_eq!(
        render(&result, Protocol::Gemini)["functionResponse"]["parts"],
        json!([{"inlineData": {"mimeType": "image/png", "data": PNG}}]),
    );
    assert_says(result.render::<Value>(Protocol::OpenAiChat), "`ToolResult::render_turn`");
}

#[test]
fn chat_gets_images_after_all_the_tool_messages() {
    let results = [with_image("c1"), ToolResult::text(&call("c2"), "done")];
    assert_eq!(
        render_turn(&results, Protocol::OpenAiChat),
        json!([
            {"role": "tool", "tool_call_id": "c1", "content": "Sales"},
            {"role": "tool", "tool_call_id": "c2", "content": "done"},
            {"role": "user", "content": [
                {"type": "text", "text": "From the result of the tool call c1:"},
                {"type": "image_url", "image_url": {"url": PNG_URL}},
            ]},
        ]),
    );
}

#[test]
fn a_turn_is_the_entries_to_append() {
    let results = [ToolResult::text(&call("c1"), "one"), ToolResult::text(&call("c2"), "two")];
    let each = |protocol| Value::from_iter(results.iter().map(|result| render(result, protocol)));
    let content = each(Protocol::Anthropic);
    let parts = each(Protocol::Gemini);
    assert_eq!(
        render_turn(&results, Protocol::Anthropic),
        json!([{"role": "user", "content": content}])
    );
    assert_eq!(render_turn(&results, Protocol::Gemini), json!([{"role": "user", "parts": parts}]));
    for protocol in [Protocol::OpenAiChat, Protocol::OpenAiResponses, Protocol::Mcp] {
        assert_eq!(render_turn(&results, protocol), each(protocol));
    }
    assert_eq!(render_turn(&[], Protocol::Gemini), json!([]));
}

#[test]
fn documents_and_search_results_keep_their_words() {
    let policy = Document::text("Five days.").title("Refunds").context("From 2026");
    let hit = SearchResult::new("https://example.com/a", "Refunds", ["One.", "Two."]);
    let text = |result| render(&result, Protocol::OpenAiChat)["content"].take();
    assert_eq!(text(ToolResult::new(&call("c1"), policy)), "Refunds\nFrom 2026\nFive days.");
    assert_eq!(
        text(ToolResult::new(&call("c1"), hit)),
        "Refunds (https://example.com/a)\nOne.\nTwo."
    );
}

#[test]
fn what_a_protocol_has_no_place_for_is_an_error() {
    let result = |content: Content| ToolResult::new(&call("c1"), content);
    for protocol in OTHERS {
        let render = |result| ToolResult::render_turn::<Value>(&[result], protocol);
        assert_says(
            render(result(Content::ImageFile("file_1".into()))),
            "tool \"plot\": only Anthropic's",
        );
        assert_says(render(result(Document::text("a").citations().into())), "`.citations()`");
        assert_says(render(result("started".into()).with_status(Status::Running)), "keeps running");
    }
    assert_says(
        result(Content::image(b"GIF89a")).render::<Value>(Protocol::Gemini),
        "no image/gif",
    );
    let by_url = result(Content::ImageUrl("https://example.com/a.png".into()));
    assert_says(by_url.render::<Value>(Protocol::Gemini), "send the file's bytes");
    assert_says(
        result(Document::pdf(b"%PDF-1.7").into()).render::<Value>(Protocol::Mcp),
        "`Document::url`",
    );
    for id in [String::new(), "c".repeat(65)] {
        let result = ToolResult::text(&call(&id), "done");
        assert_says(result.render::<Value>(Protocol::OpenAiResponses), "1 to 64 characters");
    }
}

#[test]
fn gemini_needs_the_name_that_a_stored_result_lacks() {
    let stored: ToolResult = serde_json::from_value(json!(with_image("c1"))).unwrap();
    assert_says(stored.render::<Value>(Protocol::Gemini), "the result of \"c1\": Gemini needs");
    let remade = ToolResult::content(&call("c1"), stored.parts());
    assert_eq!(render(&remade, Protocol::Gemini), render(&with_image("c1"), Protocol::Gemini));
}

#[test]
#[ignore = "needs the reference material"]
fn results_pass_the_wire_check() {
    for (protocol, wire) in WIRES {
        let mut results = vec![
            ToolResult::text(&call("c1"), ""),
            ToolResult::error(&call("c2"), "no data"),
            ToolResult::json(&call("c3"), &json!({"rows": [1]})),
            ToolResult::json(&call("c4"), &json!([{"$ref": "#"}])),
            with_image("c5"),
        ];
        if protocol != Protocol::Mcp {
            results.push(ToolResult::new(&call("c6"), Document::pdf(b"%PDF-1.7")));
        }
        if protocol != Protocol::Gemini {
            let image = Content::ImageUrl("https://example.com/a.png".into());
            results.push(ToolResult::new(&call("c7"), image));
        }
        check_wire(wire, &json!({"results": render_turn(&results, protocol)}));
    }
}
