//! `ToolChoice`.

use tool_core::{Thinking, ToolChoice, Tools, tools};

use super::*;

const TOOLS: Tools = tools![Ping, Archive, { BASH }, { BROWSER }, { MCP }];

fn check(choice: ToolChoice, tools: &impl tool_core::ToolArray) -> Result<(), DefinitionError> {
    choice.check(tools, "claude-opus-5", Thinking::Adaptive)
}

#[test]
fn each_form_is_as_the_api_has_it() {
    const PING: ToolChoice = ToolChoice::tool::<Ping>();
    for (choice, mut form) in [
        (ToolChoice::auto(), json!({"type": "auto"})),
        (ToolChoice::any(), json!({"type": "any"})),
        (PING, json!({"type": "tool", "name": "ping"})),
        (ToolChoice::named("bash"), json!({"type": "tool", "name": "bash"})),
    ] {
        assert_eq!(json!(choice), form);
        form["disable_parallel_tool_use"] = true.into();
        assert_eq!(json!(choice.disable_parallel_tool_use()), form);
    }
    assert_eq!(json!(ToolChoice::none().disable_parallel_tool_use()), json!({"type": "none"}));
}

#[test]
fn some_models_refuse_forced_use() {
    for model in [
        "claude-opus-5-5",
        "claude-opus-5-6",
        "claude-sonnet-5-5",
        "claude-sonnet-5-6",
        "claude-fable-5-1",
        "claude-fable-5-2",
        "claude-mythos-5-1",
        "claude-mythos-5-2",
        "claude-opus-5-6-20261201",
        "claude-opus-5-5@20260901",
        "us.anthropic.claude-sonnet-5-5-v1:0",
        "anthropic/claude-opus-5.5",
    ] {
        let check = |choice: ToolChoice| choice.check(&TOOLS, model, Thinking::Disabled);
        says(check(ToolChoice::any()), "refuses forced tool use; use `auto` with strict tools");
        says(check(ToolChoice::tool::<Ping>()), "refuses forced tool use");
        assert_eq!(check(ToolChoice::auto()), Ok(()));
        assert_eq!(check(ToolChoice::none()), Ok(()));
    }
}

#[test]
fn other_models_pass() {
    for model in [
        "claude-opus-5",
        "claude-haiku-5-5",
        "claude-fable-5-20260101",
        "claude-mythos-5@20260101",
        "claude-opus-4-5-20251101",
        "claude-opus-9",
        "",
    ] {
        assert_eq!(ToolChoice::any().check(&TOOLS, model, Thinking::Adaptive), Ok(()), "{model}");
    }
}

#[test]
fn manual_thinking_refuses_forced_use() {
    let check = |choice: ToolChoice| choice.check(&TOOLS, "unknown", Thinking::Enabled);
    says(check(ToolChoice::any()), "under manual thinking; use `auto` with strict tools");
    says(check(ToolChoice::tool::<Ping>()), "under manual thinking");
    assert_eq!(check(ToolChoice::auto()), Ok(()));
}

#[test]
fn a_forced_tool_is_in_the_array() {
    for name in ["ping", "archive", "bash"] {
        assert_eq!(check(ToolChoice::named(name), &TOOLS), Ok(()));
    }
    says(check(ToolChoice::named("pnig"), &TOOLS), r#"did you mean "ping"?"#);
    says(check(ToolChoice::named("browser"), &TOOLS), "a toolset cannot be forced");
    says(check(ToolChoice::named("tracker"), &TOOLS), "a toolset cannot be forced");
    says(check(ToolChoice::named("navigate"), &TOOLS), "members cannot be forced");
    assert_eq!(
        check(ToolChoice::tool::<Search>(), &tools![Ping]).unwrap_err().to_string(),
        r#"tool "search": it is not in the array"#
    );
    let mut list = ToolList::try_from(TOOLS).unwrap();
    list.push(named("tracker")).unwrap();
    assert_eq!(check(ToolChoice::named("tracker"), &list), Ok(()));
}

#[test]
fn code_execution_callers_limit_the_choice() {
    let called_by = |callers| list_of([named("a").allowed_callers(callers).unwrap()]);
    let code = called_by(&["code_execution_20260120"]);
    let both = called_by(&["code_execution_20260120", "direct"]);
    says(check(ToolChoice::named("a"), &code), r#"`allowed_callers` lack "direct""#);
    assert_eq!(check(ToolChoice::named("a"), &both), Ok(()));
    let single = ToolChoice::auto().disable_parallel_tool_use();
    says(check(single.clone(), &both), "remove `disable_parallel_tool_use`");
    assert_eq!(check(single, &called_by(&["direct"])), Ok(()));
}

#[test]
fn a_choice_needs_tools() {
    says(check(ToolChoice::auto(), &tools![]), "leave `tool_choice` out");
    says(check(ToolChoice::any(), &ToolList::new()), "leave `tool_choice` out");
}
