//! `ToolList::read`: which calls it takes, and what its errors let on.

use tool_core::builtin::{Bash, Browser, TextEditor};
use tool_core::{CallError, DynamicCall, ToolUse, Toolbox};

use super::*;

#[derive(Toolbox)]
#[expect(dead_code)]
enum Call {
    Ping(Ping),
    Search(Search),
    Archive(Archive),
    Bash(Bash),
    Editor(TextEditor),
    Browser(Browser),
    #[tool(dynamic)]
    Dynamic(DynamicCall),
}

#[derive(Toolbox)]
enum OnlyPing {
    Ping(Ping),
}

fn list() -> ToolList {
    Call::TOOLS.try_into().unwrap()
}

fn call(name: &str, input: Value) -> ToolUse {
    ToolUse::new("toolu_1", name, input)
}

fn member(name: &str) -> ToolUse {
    call(name, json!({})).in_toolset("browser")
}

#[track_caller]
fn error(list: &ToolList, call: &ToolUse) -> CallError {
    list.read::<Call>(call).err().expect("the call is refused")
}

#[track_caller]
fn dynamic(list: &ToolList, call: &ToolUse) -> DynamicCall {
    match list.read(call) {
        Ok(Call::Dynamic(call)) => call,
        other => panic!("not a dynamic call: {:?}", other.err()),
    }
}

#[test]
fn each_kind_of_call_goes_to_its_variant() {
    let mut list = list();
    list.push(with_properties(json!({"page": {"type": "integer"}}))).unwrap();
    assert!(matches!(list.read(&call("ping", json!({}))).unwrap(), Call::Ping(_)));
    assert!(matches!(list.read(&call("archive", json!({}))), Ok(Call::Archive(_))));
    assert!(matches!(list.read(&call("bash", json!({"command": "ls"}))), Ok(Call::Bash(_))));
    assert!(matches!(list.read(&member("screenshot")), Ok(Call::Browser(_))));
    let checked = dynamic(&list, &call("tool", json!({"page": "2"})));
    assert_eq!(checked.name(), "tool");
    assert_eq!(checked.into_input(), json!({"page": 2}));
    assert!(matches!(error(&list, &call("tool", json!({"page": "a"}))), CallError::Input(_)));
    assert!(matches!(error(&list, &call("search", json!({}))), CallError::Input(_)));
}

#[test]
fn a_removed_tool_is_like_one_that_never_was() {
    let mut list = list();
    list.retain(|name| name == "ping").unwrap();
    let never = ToolList::try_from(OnlyPing::TOOLS).unwrap();
    let calls =
        ["search", "serch", "bash", "browser"].map(|name| call(name, json!({"query": "a"})));
    for call in calls.into_iter().chain([member("screenshot")]) {
        let error = error(&list, &call);
        assert!(matches!(&error, CallError::Unknown { near, .. } if *near == ["ping"]), "{error}");
        assert_eq!(never.read::<OnlyPing>(&call).err(), Some(error));
    }
}

#[test]
fn a_toolset_goes_by_the_options_that_the_list_gave_it() {
    let changed = BROWSER.disable(&["screenshot"]).enable(&["read_console"]);
    for list in [list_of([changed]), list_of([json!(changed)])] {
        assert!(matches!(list.read(&member("read_console")), Ok(Call::Browser(_))));
        error(&list, &member("screenshot"));
        assert!(!error(&list, &member("screensho")).to_string().contains("screenshot"));
        assert!(
            list.read::<OnlyPing>(&member("screenshot"))
                .is_err_and(|error| { matches!(error, CallError::Unknown { .. }) })
        );
    }
}

#[test]
fn a_version_with_another_name_goes_to_the_variant_of_its_family() {
    let undo = call("str_replace_editor", json!({"command": "undo_edit", "path": "a"}));
    assert!(matches!(list_of([builtin::TEXT_EDITOR_20250124]).read(&undo), Ok(Call::Editor(_))));
}

#[test]
fn a_server_tool_is_not_suggested() {
    let list = list_of([builtin::WEB_SEARCH_20260318, BASH]);
    let error = error(&list, &call("web_search", json!({})));
    assert!(matches!(error, CallError::Unknown { near, .. } if near == ["bash"]));
}

#[test]
fn a_member_and_a_tool_of_one_name_are_told_apart() {
    let mut list = list();
    list.push(named("screenshot")).unwrap();
    assert_eq!(dynamic(&list, &call("screenshot", json!({}))).name(), "screenshot");
    assert!(matches!(list.read(&member("screenshot")), Ok(Call::Browser(_))));
    error(&list, &call("browser", json!({})));
    error(&list, &call("ping", json!({})).in_toolset("ping"));
}

#[test]
fn a_dynamic_tool_is_not_taken_for_another_of_its_name() {
    let list = list_of(["bash", "memory", "ping"].map(named));
    for name in ["bash", "memory", "ping"] {
        assert_eq!(dynamic(&list, &call(name, json!({}))).name(), name);
        let error = list.read::<OnlyPing>(&call(name, json!({}))).err().unwrap();
        assert!(matches!(error, CallError::Unhandled { .. }), "{error}");
    }
}

#[test]
fn an_offered_tool_that_has_no_variant_is_left_to_the_program() {
    let mut list = list();
    list.extend([builtin::MEMORY_20250818, builtin::WEB_SEARCH_20260318, MCP]).unwrap();
    let error = |call: ToolUse| list.read::<OnlyPing>(&call).err().unwrap();
    assert!(matches!(error(call("memory", json!({}))), CallError::Builtin { .. }));
    assert!(matches!(error(member("zoom")), CallError::Builtin { .. }));
    assert!(matches!(error(call("search", json!({}))), CallError::Unhandled { .. }));
    assert!(matches!(error(call("web_search", json!({}))), CallError::Unknown { .. }));
    assert!(matches!(error(call("tracker", json!({}))), CallError::Unknown { .. }));
}

#[test]
fn a_custom_tool_written_as_json_is_checked_against_its_schema() {
    let schema = object(json!({"page": {"type": "integer", "maximum": 9}}));
    let list = list_of([json!({"name": "raw", "input_schema": schema})]);
    assert_eq!(*dynamic(&list, &call("raw", json!({"page": 9}))).input(), json!({"page": 9}));
    assert!(matches!(error(&list, &call("raw", json!({"page": 10}))), CallError::Input(_)));
    let twice = call("raw", json!({})).with_input(r#"{"page": 1, "page": 2}"#).unwrap();
    assert!(matches!(error(&list, &twice), CallError::Input(_)));
}

#[test]
fn reading_follows_the_changes_of_a_conversation() {
    let mut list = list();
    let _removal = list.withdraw("ping").unwrap();
    let _definition = list.define(named("late")).unwrap();
    error(&list, &call("ping", json!({})));
    assert!(!error(&list, &call("pin", json!({}))).to_string().contains("ping"));
    assert_eq!(dynamic(&list, &call("late", json!({}))).name(), "late");
    let _addition = list.offer("ping").unwrap();
    assert!(matches!(list.read(&call("ping", json!({}))).unwrap(), Call::Ping(_)));
}

#[test]
fn a_call_of_a_renamed_tool_has_the_name_that_its_server_knows() {
    let listing = json!({"tools": [{"name": "issues.list", "inputSchema": {"type": "object"}}]});
    let list = list_of(tool_core::McpTools::load(&listing).unwrap());
    let name = list.names().next().unwrap();
    assert_eq!(dynamic(&list, &call(name, json!({}))).original_name(), "issues.list");
}
