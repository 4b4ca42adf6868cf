//! Changing a `ToolList`.

use tool_core::{Tools, Ttl, tools};

use super::*;

const TOOLS: Tools = tools![Ping, Archive, Search, { BASH }].cached(Ttl::OneHour);

fn list() -> ToolList {
    TOOLS.try_into().unwrap()
}

#[test]
fn a_list_starts_with_the_bytes_of_its_array_and_never_changes_it() {
    let mut list = list();
    let before = TOOLS.json();
    assert_eq!(list.json().as_str(), before);
    assert_eq!(list.raw().get(), before);
    list.retain(|_| false).unwrap();
    assert_eq!(list.json().as_str(), "[]");
    assert!(list.is_empty());
    assert_eq!(serde_json::to_string(&TOOLS).unwrap(), before);
}

#[test]
fn a_list_gives_back_its_tools() {
    let mut list = list();
    list.extend([MCP.server("ping"), MCP]).unwrap();
    assert_eq!(json!(list.iter().collect::<Vec<_>>()), json!(list));
    let deferred: Vec<_> = list.iter().filter(|tool| tool.is_deferred()).collect();
    assert_eq!(json!(deferred), json!([Archive::DEFINITION]));
    assert_eq!(list.get("ping").unwrap().description(), "Check the server");
    assert_eq!(list.get("search").unwrap().input_schema(), Search::DEFINITION.input_schema());
    assert!(list.contains("tracker") && list.contains("bash") && !list.contains("Ping"));
    assert_eq!(list_of(list.iter()).json(), list.json());
}

#[test]
fn an_array_iterates_and_extends_a_list() {
    assert_eq!(list_of(TOOLS).json(), TOOLS.json());
    let deferred = TOOLS.into_iter().rev().map(|tool| tool.is_deferred());
    assert!(deferred.eq([false, false, true, false]));
}

#[test]
fn shared_text_takes_the_keys_of_each_place() {
    let mut list = list();
    list.push(json!({"type": "t", "name": "raw", "cache_control": null, "last": 1})).unwrap();
    list.cache(Ttl::FiveMinutes).unwrap();
    list.push(named("later").deferred()).unwrap();
    assert_eq!(list.json(), serde_json::to_string(&list).unwrap());
}

#[test]
fn a_removed_entry_frees_its_name_and_budgets() {
    let mut list = list();
    list.retain(|name| name != "search").unwrap();
    assert!(list.report().contains("0 of 20 strict tools"));
    list.push(named("search")).unwrap();
    assert!(list.names().eq(["ping", "archive", "bash", "search"]));
}

#[test]
fn a_removed_breakpoint_moves_to_the_loaded_entry_before_it() {
    let mut list = list();
    list.retain(|name| name == "ping" || name == "archive").unwrap();
    assert_eq!(breakpoints(&list), [(0, "1h".into())]);

    let control = json!({"type": "ephemeral"});
    list.push(named("a")).unwrap();
    list.push(json!({"type": "t", "name": "b", "cache_control": control})).unwrap();
    list.retain(|name| name != "b").unwrap();
    assert_eq!(breakpoints(&list), [(0, "1h".into()), (2, "5m".into())]);
    list.retain(|name| name != "a").unwrap();
    assert_eq!(breakpoints(&list), [(0, "1h".into())]);
}

#[test]
fn caching_marks_the_last_loaded_entry() {
    let mut list = list();
    list.extend([named("a"), named("b").deferred()]).unwrap();
    list.cache(Ttl::FiveMinutes).unwrap();
    assert_eq!(breakpoints(&list), [(3, "1h".into()), (4, "5m".into())]);
}

#[test]
fn a_failed_change_leaves_the_list_as_it_was() {
    let mut list = list();
    list.extend([named("short").cached(Ttl::FiveMinutes), named("last")]).unwrap();
    let before = (list.json(), list.report());

    says(list.extend([named("new").strict().unwrap(), named("new")]), "entries 7 and 8");
    says(list.extend([FINDER, BASH.max_uses(1)]), "does not take");
    says(list.retain(|name| name == "archive"), "every tool is deferred");
    says(list.cache(Ttl::OneHour), "five-minute");
    assert_eq!((list.json(), list.report()), before);

    list.push(named("new")).unwrap();
    list.push(FINDER).unwrap();
}

#[test]
fn adding_does_not_revisit_the_list() {
    let mut list = ToolList::new();
    for index in 0..50_000 {
        list.push(json!({"type": "t", "name": format!("t{index}")})).unwrap();
    }
    assert_eq!(list.len(), 50_000);
}

#[test]
fn a_list_and_its_tools_cross_threads() {
    let mut list = list();
    let tool = with_properties(json!({"a": {"pattern": "^b"}}));
    std::thread::scope(|scope| {
        scope.spawn(|| list.push(&tool).unwrap());
        scope.spawn(|| tool.check(&json!({"a": "a"})).unwrap_err());
    });
    assert_eq!(list.len(), 5);
}
