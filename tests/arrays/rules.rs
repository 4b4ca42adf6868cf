//! The refused combinations, at run time. `tools!` runs the same code in the compiler.

use tool_core::{Limit, Ttl, tools};

use super::*;

fn strict(name: &str, count: usize, property: Value, required: bool) -> DynamicTool {
    let keys = || (0..count).map(|index| format!("p{index}"));
    let mut schema = object(keys().map(|key| (key, property.clone())).collect());
    schema["required"] = keys().filter(|_| required).collect();
    DynamicTool::new(name, "", &schema).unwrap().strict().unwrap()
}

fn numbered(count: usize) -> impl Iterator<Item = DynamicTool> {
    (0..count).map(|index| named(&format!("t{index}")))
}

/// `list` is at the limit, so that `more` fits only once the limit is waived.
#[track_caller]
fn is_full(mut list: ToolList, more: impl ToolEntry + Clone, limit: Limit, words: &str) {
    refused_by(&mut list, more.clone(), words);
    list.waive(limit);
    list.push(more).unwrap();
    list.retain(|_| true).unwrap();
}

#[test]
fn no_two_entries_share_a_name() {
    let mut list = ToolList::try_from(tools![Ping, { BASH }, { BROWSER }, { MCP }]).unwrap();
    refused_by(&mut list, named("ping"), r#"tool "ping": entries 1 and 5 have this same name"#);
    refused_by(&mut list, named("bash"), "entries 2 and 5");
    refused_by(&mut list, builtin::BASH_20241022, "entries 2 and 5");
    refused_by(&mut list, BROWSER.disable(&["zoom"]), "are the same toolset");
    refused_by(&mut list, MCP, "are the same toolset");
    refused_by(&mut list, named("browser"), "no tool may have the name of a toolset");
    let screen = builtin::COMPUTER_20251124.display(1, 1);
    refused_by(&mut list_of([screen]), COMPUTER, "no tool may have the name of a toolset");
}

#[test]
fn a_tool_may_have_the_name_of_a_member_or_a_server() {
    let mut list = list_of([BROWSER, COMPUTER, builtin::WAIT_20261101, MCP, MCP.server("b")]);
    list.extend(["navigate", "tracker", "Tracker"].map(named)).unwrap();
    assert_eq!(list.len(), 8);
}

#[test]
fn some_tool_is_loaded() {
    let each = MCP.only(&["a"]).defer(&["a"]);
    refused_by(&mut ToolList::new(), Archive::DEFINITION, "every tool is deferred");
    for tool in [BASH.deferred(), BROWSER.deferred(), MCP.deferred(), each] {
        refused_by(&mut ToolList::new(), tool, "every tool is deferred");
    }
    assert_eq!(list_of([Archive::DEFINITION, FINDER.definition()]).len(), 2);
    let one_loaded = r#"{"configs": {"a": {"defer_loading": false}}}"#;
    assert_eq!(list_of([MCP.deferred().json_options(one_loaded)]).len(), 1);
    refused(FINDER.deferred(), "the search tool cannot be deferred");
}

#[test]
fn a_deferred_tool_is_not_cached() {
    const WORDS: &str = "a deferred tool cannot be cached";
    refused(Archive::DEFINITION.cached(Ttl::OneHour), WORDS);
    refused(BASH.cached(Ttl::FiveMinutes).deferred(), WORDS);
    let both = named("a").deferred().cached(Ttl::OneHour);
    assert!(serde_json::to_string(&both).unwrap_err().to_string().contains(WORDS));
    refused(both, WORDS);
}

#[test]
fn the_longer_lifetime_comes_first() {
    let mut list = list_of([BASH.cached(Ttl::OneHour), MCP.cached(Ttl::FiveMinutes), FINDER]);
    refused_by(&mut list, named("a").cached(Ttl::OneHour), r#"the five-minute one on "tracker""#);
}

#[test]
fn code_execution_calls_no_strict_or_recursive_tool() {
    const CALLERS: &[&str] = &["direct", "code_execution_20250825"];
    says(named("a").strict().unwrap().allowed_callers(CALLERS), "cannot call a strict tool");
    says(named("a").allowed_callers(CALLERS).unwrap().strict(), "cannot call a strict tool");
    refused(BASH.strict().allowed_callers(CALLERS), "cannot call a strict tool");
    let tree = with_properties(json!({"child": {"$ref": "#"}}));
    says(tree.clone().allowed_callers(CALLERS), "whose input is recursive");
    assert_eq!(sent(tree.allowed_callers(&["direct"]).unwrap())["allowed_callers"][0], "direct");
    says(named("a").allowed_callers(&["code"]), r#"the caller "code" is not one of"#);
    says(named("a").allowed_callers(&[]), "with no caller");
}

#[test]
fn four_breakpoints() {
    let list = list_of(numbered(4).map(|tool| tool.cached(Ttl::OneHour)));
    let words = r#"5 cache breakpoints, and the API takes 4 ("t0", "t1", "t2", "t3", "bash")"#;
    is_full(list, BASH.cached(Ttl::FiveMinutes), Limit::CacheBreakpoints, words);
}

#[test]
fn twenty_strict_tools_with_deferred_and_built_in_ones() {
    let mut list = list_of([FINDER]);
    list.extend(numbered(20).map(|tool| tool.strict().unwrap().deferred())).unwrap();
    is_full(list, BASH.strict(), Limit::StrictTools, "21 strict tools, and the API takes 20");
}

#[test]
fn twenty_four_optional_parameters() {
    let list = list_of(["a", "b"].map(|name| strict(name, 12, json!({"type": "string"}), false)));
    let words = r#"the API takes 24 ("a" has 12, "b" has 12, "search" has 1)"#;
    is_full(list, Search::DEFINITION, Limit::OptionalParameters, words);
}

#[test]
fn sixteen_union_parameters() {
    let list = list_of([strict("a", 16, json!({"type": ["string", "null"]}), true)]);
    let more = strict("b", 1, json!({"anyOf": [{"type": "string"}, {"type": "integer"}]}), true);
    is_full(list, more, Limit::UnionParameters, "17 union parameters");
}

#[test]
fn ten_thousand_deferred_tools() {
    let mut list = list_of([FINDER]);
    numbered(10_000).for_each(|tool| list.push(tool.deferred()).unwrap());
    is_full(list, Archive::DEFINITION, Limit::DeferredTools, ", ...); send fewer, or waive");
}
