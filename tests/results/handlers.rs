//! From a handler's value to a result, and its status.

use std::collections::BTreeMap;

use serde_json::json;
use tool_core::content::Json;
use tool_core::{InputError, Status, ToolResult, ToolUse, Ttl};

use crate::{call, call_from_code, check_turn, image, member, refused, sent};

fn stored(result: &ToolResult) -> ToolResult {
    serde_json::from_value(json!(result)).unwrap()
}

#[test]
fn a_handlers_value_becomes_a_result() {
    assert_eq!(sent(&call(), "text"), "text");
    assert_eq!(sent(&call(), ()), "");
    assert_eq!(sent(&call(), json!({"a": 1})), r#"{"a":1}"#);
    assert_eq!(sent(&call(), Ok::<_, String>(Json([1, 2]))), "[1,2]");
}

#[test]
fn an_error_at_any_level_becomes_an_error_result() {
    type Nested = Result<Result<String, InputError>, &'static str>;
    assert_eq!(refused(&call(), Nested::Err("no such tool")), "no such tool");
    assert_eq!(
        refused(&call(), Nested::Ok(Err(InputError::new("end", "it is before `start`")))),
        "invalid input: at `end`: it is before `start`"
    );
    assert!(refused(&call(), Json(BTreeMap::from([((1, 2), 3)]))).contains("is not JSON"));
}

#[test]
fn an_error_is_text_and_never_empty() {
    assert_eq!(
        json!(ToolResult::error(&call(), " \n")),
        json!({"type": "tool_result", "tool_use_id": "a", "content": "the tool failed", "is_error": true})
    );
}

#[test]
fn a_result_knows_its_tool_and_its_value_until_it_is_stored() {
    let result = ToolResult::json(&call(), &[1]);
    assert_eq!(result.tool_name(), Some("search"));
    assert_eq!(result.to_json(), Some(json!([1])));
    assert_eq!(ToolResult::text(&call(), "[1]").to_json(), None);
    assert_eq!(stored(&result), result);
    assert_eq!(stored(&result).tool_name(), None);
    assert_eq!(stored(&result).to_text(), "[1]");
}

#[test]
fn status_takes_the_place_of_is_error() {
    for (status, name) in
        [(Status::Running, "running"), (Status::Completed, "completed"), (Status::Failed, "failed")]
    {
        let result = ToolResult::text(&call(), "a").with_status(status);
        assert_eq!(
            json!(result),
            json!({"type": "tool_result", "tool_use_id": "a", "content": "a", "status": name})
        );
        assert_eq!(stored(&result).status(), status);
        assert_eq!(stored(&result).is_error(), status == Status::Failed);

        let error = json!(ToolResult::error(&call(), "no").with_status(status));
        assert_eq!(error["status"], "failed");
        assert_eq!(error.get("is_error"), None);
    }
}

#[test]
fn a_failed_result_has_only_text() {
    let failed = |result: ToolResult| json!(result.with_status(Status::Failed))["content"].take();
    assert_eq!(failed(ToolResult::content(&call(), ["a".into(), image()])), "a");
    assert_eq!(failed(ToolResult::content(&call(), [image()])), "the tool failed");
}

#[test]
fn only_a_direct_call_of_a_tool_keeps_running() {
    for call in [call_from_code(), member("computer", "wait")] {
        let result = ToolResult::text(&call, "started").with_status(Status::Running);
        assert!(refused(&call, result).starts_with("only a direct call"));
    }
}

#[test]
fn a_skipped_member_gets_the_sentence_of_its_toolset() {
    let computer = json!(ToolResult::not_executed(&member("computer", "key")));
    assert_eq!(computer["toolset_name"], "computer");
    assert_eq!(
        computer["content"],
        "Not executed: an earlier computer action in this turn failed."
    );
    let browser = ToolResult::not_executed(&member("browser", "key"));
    assert_eq!(browser.to_text(), "Not executed: an earlier action in this turn failed.");
}

#[test]
#[ignore = "needs the reference material"]
fn the_api_takes_each_status_and_an_odd_call() {
    let call = ToolUse::new("a", "n".repeat(300), json!("{\"a\": "));
    check_turn(&call, &ToolResult::error(&call, "").cached(Ttl::OneHour));
    check_turn(&call, &ToolResult::json(&call, &[1]).with_status(Status::Failed));
}
