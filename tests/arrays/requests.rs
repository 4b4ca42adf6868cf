//! Requests that the API would refuse, which no other file of these tests is about.

use tool_core::builtin::*;
use tool_core::{Thinking, ToolChoice, Tools, tools};

use super::*;

const IN_CODE: [BuiltinTool; 5] = [
    WEB_SEARCH_20260209,
    WEB_SEARCH_20260318,
    WEB_FETCH_20260209,
    WEB_FETCH_20260309,
    WEB_FETCH_20260318,
];

fn check(choice: ToolChoice, tool: impl ToolEntry) -> Result<(), DefinitionError> {
    choice.check(&list_of([tool]), "claude-opus-5", Thinking::Adaptive)
}

#[test]
fn a_web_tool_that_runs_in_code_is_neither_forced_nor_called_one_at_a_time() {
    let one_at_a_time = || ToolChoice::auto().disable_parallel_tool_use();
    for tool in IN_CODE {
        let forced = || ToolChoice::named(tool.name());
        says(check(one_at_a_time(), tool), "remove `disable_parallel_tool_use`");
        says(check(one_at_a_time(), sent(tool)), "remove `disable_parallel_tool_use`");
        says(check(forced(), tool), "it runs in code by default");
        let direct = tool.allowed_callers(&["direct"]);
        assert_eq!(check(one_at_a_time(), direct), Ok(()));
        assert_eq!(check(forced(), direct), Ok(()));
    }
    for older in [WEB_SEARCH_20250305, WEB_FETCH_20250910] {
        assert_eq!(
            check(ToolChoice::named(older.name()).disable_parallel_tool_use(), older),
            Ok(())
        );
    }
    let newer = raw("web_search", r#"{"type": "web_search_20290101"}"#);
    says(check(one_at_a_time(), newer), "remove `disable_parallel_tool_use`");
}

#[test]
fn a_web_tool_that_runs_in_code_rules_out_older_code_execution() {
    const WORDS: &str = "runs in code, which rules out an older code execution tool";
    for web in IN_CODE {
        for older in [CODE_EXECUTION_20250522, CODE_EXECUTION_20250825] {
            refused_by(&mut list_of([web]), older, WORDS);
            refused_by(&mut list_of([older]), sent(web), WORDS);
            assert_eq!(list_of([older, web.allowed_callers(&["direct"])]).len(), 2);
        }
        assert_eq!(list_of([web, CODE_EXECUTION_20260120]).len(), 2);
    }
}

#[test]
fn callers_in_json_text_are_judged_once_it_is_parsed() {
    const DIRECT: Tools = tools![{ CODE_EXECUTION_20250825 }, {
        WEB_FETCH_20260318.json_options(r#"{"allowed_callers": ["direct"]}"#)
    },];
    const DEFAULT: Tools =
        tools![{ CODE_EXECUTION_20250825 }, { WEB_FETCH_20260318.json_options("{}") }];
    assert_eq!(DIRECT.verify(), Ok(()));
    says(DEFAULT.verify(), "rules out an older code execution tool");
}

#[test]
fn a_pattern_that_strict_mode_refuses_is_described_and_enforced() {
    for pattern in ["^.{1,3}$", "^[^/]{1,3}$", r"^(\S\S?){1,2}$", "^(?<word>[a-z]{1,3})$"] {
        let tool = with_properties(json!({"a": {"type": "string", "pattern": pattern}}));
        let tool = tool.strict().unwrap();
        let description = format!("Must match the pattern `{pattern}`.");
        assert_eq!(
            tool.input_schema()["properties"]["a"],
            json!({"type": "string", "description": description})
        );
        assert!(tool.check(&json!({"a": "ab"})).is_ok());
        assert!(tool.check(&json!({"a": "abcdefg"})).is_err());
    }
}

#[test]
fn an_mcp_toolset_that_pins_its_tools_needs_a_newer_beta() {
    let pinned = MCP.server("pinned").json_options(r#"{"tools": []}"#);
    assert_eq!(list_of([pinned]).betas(), ["mcp-client-2026-11-21"]);
    assert_eq!(list_of([sent(pinned)]).betas(), ["mcp-client-2026-11-21"]);
    assert_eq!(list_of([MCP, pinned]).betas(), ["mcp-client-2026-11-21"]);
}

#[test]
fn a_client_toolset_takes_the_direct_caller_alone() {
    for toolset in [BROWSER, COMPUTER] {
        let entry = sent(toolset.allowed_callers(&["direct"]));
        assert_eq!(entry["allowed_callers"], json!(["direct"]));
        assert_eq!(sent(entry.clone()), entry);
        refused(toolset.allowed_callers(&["code_execution_20260120"]), "cannot call a toolset");
        let in_text = toolset.json_options(r#"{"allowed_callers": ["code_execution_20260120"]}"#);
        refused(in_text, "cannot call a toolset");
    }
}

#[test]
fn the_values_of_options_are_checked_typed_or_as_json() {
    let advisor = ADVISOR_20260301.model("claude-opus-5");
    let search = WEB_SEARCH_20260318;
    for (tool, words) in [
        (advisor.max_tokens(1023), "no less than 1024"),
        (advisor.json_options(r#"{"max_tokens": 100}"#), "no less than 1024"),
        (search.allowed_domains(&["docs.rs", "https://docs.rs"]), "has a scheme"),
        (search.blocked_domains(&["*.example.com"]), "has a wildcard in its host"),
        (search.json_options(r#"{"blocked_domains": ["ex*.com/a"]}"#), "a wildcard"),
        (search.user_country("Germany"), "not an ISO 3166 code"),
        (search.user_country("UK"), "not an ISO 3166 code"),
        (search.json_options(r#"{"user_location": {"country": "USA"}}"#), "ISO 3166"),
        (BROWSER.json_options(r#"{"configs": {"zoom": {"enable": false}}}"#), "takes only"),
        (MCP.json_options(r#"{"configs": {"find": {"strict": true}}}"#), "takes only"),
        (MCP.json_options(r#"{"default_config": {"enabled": "no"}}"#), "true or false"),
    ] {
        refused(tool, words);
    }
    let paths = &["example.com/*/articles", "example.com/to?url=https://a"];
    assert_eq!(sent(search.allowed_domains(paths))["allowed_domains"], json!(paths));
    for country in ["AD", "GB", "ZW"] {
        assert_eq!(sent(search.user_country(country))["user_location"]["country"], country);
    }
}

#[test]
fn forced_use_goes_by_the_model_and_not_by_thinking_between_tools() {
    let check = |model| ToolChoice::any().check(&tools![Ping], model, Thinking::BetweenTools);
    says(check("claude-mythos-preview"), "refuses forced tool use");
    says(check("us.anthropic.claude-mythos-preview-v1:0"), "refuses forced tool use");
    assert_eq!(check("claude-opus-5"), Ok(()));
}

#[test]
fn no_integer_at_or_past_two_to_the_53_is_sent() {
    const LARGE: i64 = 1 << 53;
    for integer in [LARGE, -LARGE] {
        for property in [
            json!({"default": integer}),
            json!({"enum": [1, integer]}),
            json!({"const": integer}),
            json!({"examples": [[integer]]}),
        ] {
            let schema = object(json!({"a": property}));
            refused(json!({"name": "tool", "input_schema": schema}), "2^53");
            let tool = DynamicTool::new("tool", "", &schema).unwrap();
            assert_eq!(ToolList::new().push(json!(tool)), Ok(()));
        }
        let any = with_properties(json!({"a": {}}));
        says(any.examples([json!({"a": [integer]})]), "example 1 has");
    }
    refused(BASH.examples(r#"[{"a": 9007199254740992}]"#), "2^53");
    let largest = with_properties(json!({"a": {}})).examples([json!({"a": LARGE - 1})]).unwrap();
    assert_eq!(sent(json!(largest))["input_examples"][0]["a"], LARGE - 1);
}
