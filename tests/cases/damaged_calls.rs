//! Calls that were damaged on their way from the model, and still are valid JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tool_core::{CallError, DynamicTool, ProblemKind, Tool, ToolUse, Toolbox};

use crate::subject::{Refusal, read, schema};

/// Text in which the model closed the tag `closed`, and went on to the argument `key`.
pub fn run_on(closed: &str, key: &str) -> String {
    let tag = "parameter";
    format!("Fix the build</{closed}>\n<{tag} name=\"{key}\">true")
}

tool! {
    struct Commit { message: String, amend: Option<bool>, notes: Option<Vec<String>> }

    #[serde(tag = "action")]
    enum Notes { Add { text: String, pinned: Option<bool> }, List }

    struct TakesAnyKey { #[serde(flatten)] rest: BTreeMap<String, Value> }

    #[tool(allow_unknown_keys)]
    struct IgnoresKeys { path: Option<String> }
}

#[test]
fn an_argument_that_ran_into_a_string_is_not_lost() {
    for closed in ["parameter", "message"] {
        let call = json!({"message": run_on(closed, "amend")});
        Refusal::of(read::<Commit>(&call.to_string())).saying("message").saying("amend");
    }
    let call = json!({"action": "Add", "text": run_on("text", "pinned")});
    Refusal::of(read::<Notes>(&call.to_string())).saying("pinned");
}

#[test]
fn an_argument_that_ran_into_a_string_is_found_behind_escapes() {
    let call = json!({"message": run_on("message", "amend")}).to_string();
    Refusal::of(Commit::from_json(&call.replace('<', r"\u003c"))).saying("amend");
}

#[test]
fn an_argument_that_ran_into_a_string_is_not_lost_by_a_dynamic_tool() {
    let tool = DynamicTool::new("commit", "A tool", &schema::<Commit>()).unwrap();
    Refusal::of(tool.check(&json!({"message": run_on("message", "amend")}))).saying("amend");
}

#[test]
fn markup_that_loses_no_argument_is_text() {
    let tag = "parameter";
    for call in [
        json!({"message": run_on("message", "amend"), "amend": false}),
        json!({"message": format!("Write <{tag} name=\"amend\"> in the manual")}),
        json!({"message": "<b>Bold</b>\n<input name=\"amend\">"}),
    ] {
        assert_eq!(read::<Commit>(&call.to_string()).unwrap().message, call["message"]);
    }
}

/// How the official Rust SDK hands on a call whose text ended early.
const CUT_OFF: &str = r#"{"INVALID_JSON":"{\"path\": \"src/ma"}"#;

#[test]
fn a_call_marked_as_cut_off_never_runs() {
    Refusal::of(read::<TakesAnyKey>(CUT_OFF)).of_kind(ProblemKind::CutOff);
    Refusal::of(read::<IgnoresKeys>(CUT_OFF)).of_kind(ProblemKind::CutOff);
    Refusal::of(read::<Commit>(CUT_OFF)).of_kind(ProblemKind::CutOff);

    let open = json!({"type": "object", "additionalProperties": true});
    let tool = DynamicTool::new("open", "A tool", &open).unwrap();
    Refusal::of(tool.check_json(CUT_OFF)).of_kind(ProblemKind::CutOff);
}

#[test]
fn a_block_marked_as_cut_off_never_runs() {
    #[derive(Debug, Toolbox)]
    enum Call {
        TakesAnyKey(TakesAnyKey),
    }
    let block = format!(r#"{{"id": "toolu_1", "name": "takes_any_key", "input": {CUT_OFF}}}"#);
    let call: ToolUse = serde_json::from_str(&block).unwrap();
    match Call::from_call(&call) {
        Err(CallError::Input(error)) => assert_eq!(error.problems()[0].kind, ProblemKind::CutOff),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_mark_is_an_ordinary_key_anywhere_else() {
    for call in [json!({"log": {"INVALID_JSON": "a"}}), json!({"INVALID_JSON": "a", "count": 1})] {
        assert_eq!(json!(read::<TakesAnyKey>(&call.to_string()).unwrap().rest), call);
    }
}

#[test]
fn a_marked_input_with_a_mistake_is_told_the_mistake() {
    tool! { struct Search { query: Option<String> } }
    let marked = json!({"INVALID_JSON": r#"{"query": "\d+"}"#}).to_string();
    Refusal::of(read::<Search>(&marked)).saying("invalid escape").not_saying("cut off");
}
