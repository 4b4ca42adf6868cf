//! `tools![...]`, and the properties and modifiers of its entries.

use tool_core::{Limit, Thinking, ToolChoice, Toolbox, Tools, Ttl, tools};

use super::*;

/// Run a query
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(defer_loading, eager_input_streaming, example = {"sql": "select 1"})]
#[tool(allowed_callers = ["direct", "code_execution_20260120"])]
#[expect(dead_code)]
struct Query {
    /// The statement
    sql: String,
}

/// Send it whole
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(eager_input_streaming = false, strict, defer_loading)]
struct Buffered;

#[derive(Toolbox)]
#[expect(dead_code)]
enum Calls {
    Ping(Ping),
    Search(Search),
}

const FOUR: Tools = tools![
    { Ping::DEFINITION.cached(Ttl::OneHour) },
    { Search::DEFINITION.cached(Ttl::OneHour) },
    { BASH.cached(Ttl::OneHour) },
    { FINDER.cached(Ttl::OneHour) },
];
const LATER: Tools = tools![#![allow(all_deferred)] Archive, Query];

fn panic_of(run: fn() -> Tools) -> String {
    let payload = std::panic::catch_unwind(run).unwrap_err();
    payload
        .downcast()
        .map_or_else(|other| other.downcast_ref::<&str>().unwrap().to_string(), |text| *text)
}

#[test]
fn a_plain_tool_has_three_keys() {
    assert_eq!(
        tools![Ping].json(),
        r#"[{"name":"ping","description":"Check the server","input_schema":{"type":"object","properties":{}}}]"#
    );
}

#[test]
fn every_property_is_sent() {
    assert_eq!(
        json!(Query::DEFINITION),
        json!({
            "name": "query",
            "description": "Run a query",
            "input_schema": {
                "type": "object",
                "properties": {"sql": {"type": "string", "description": "The statement"}},
                "required": ["sql"],
            },
            "input_examples": [{"sql": "select 1"}],
            "allowed_callers": ["direct", "code_execution_20260120"],
            "eager_input_streaming": true,
            "defer_loading": true,
        })
    );
    let buffered = sent(Buffered::DEFINITION);
    assert_eq!(buffered["eager_input_streaming"], false);
    assert_eq!([&buffered["strict"], &buffered["defer_loading"]], [true, true]);
}

#[test]
fn modifiers_belong_to_one_use_of_a_tool() {
    let control = |ttl| sent(Ping::DEFINITION.cached(ttl))["cache_control"].take();
    assert_eq!(control(Ttl::FiveMinutes), json!({"type": "ephemeral"}));
    assert_eq!(control(Ttl::OneHour), json!({"type": "ephemeral", "ttl": "1h"}));
    assert_eq!(sent(Ping::DEFINITION.deferred())["defer_loading"], true);
    assert_eq!(sent(Ping::DEFINITION).as_object().unwrap().len(), 3);
}

#[test]
fn entries_of_every_kind_keep_their_order() {
    static ALL: Tools = tools![{ BASH }, ..Calls::TOOLS, ..tools![], Buffered, ..LATER, { MCP },];
    let names = ["bash", "ping", "search", "buffered", "archive", "query", "tracker"];
    assert_eq!(ALL.iter().map(|tool| tool.name()).collect::<Vec<_>>(), names);
    assert!(ToolList::try_from(ALL).unwrap().names().eq(names));
    assert_eq!(json!(ALL), json!(ALL.iter().collect::<Vec<_>>()));
    assert_eq!(ALL.len(), 7);
    assert_eq!(ALL.verify(), Ok(()));
}

#[test]
fn an_array_may_be_empty() {
    const NONE: Tools = tools![].cached(Ttl::OneHour);
    assert_eq!(NONE.json(), "[]");
    assert!(NONE.is_empty());
    assert_eq!(NONE.verify(), Ok(()));
}

#[test]
fn an_array_is_cached_at_its_last_loaded_entry() {
    const PLAIN: Tools =
        tools![Ping, { BASH }, Archive, { BROWSER.deferred() }, { MCP.deferred() }];
    const LONG: Tools = PLAIN.cached(Ttl::OneHour);
    const SHORT: Tools = LONG.cached(Ttl::FiveMinutes);
    for (tools, ttl) in [(LONG, "1h"), (SHORT, "5m")] {
        assert_eq!(breakpoints(tools), [(1, ttl.into())]);
        assert_eq!(breakpoints(tools.raw()), [(1, ttl.into())]);
        assert_eq!(breakpoints(tools.iter().collect::<Vec<_>>()), [(1, ttl.into())]);
    }
    assert_eq!(breakpoints(PLAIN.raw()), []);
    assert_eq!(
        breakpoints(tools![..LONG, Search].cached(Ttl::FiveMinutes)),
        [(1, "1h".into()), (5, "5m".into())]
    );
}

#[test]
fn caching_passes_over_whatever_is_deferred() {
    const EACH: Tools = tools![Ping, { MCP.only(&["a"]).defer(&["a"]) }].cached(Ttl::OneHour);
    assert_eq!(breakpoints(tools![..EACH]), [(0, "1h".into())]);
    const SOME: Tools = tools![Ping, { MCP.defer(&["a"]) }].cached(Ttl::OneHour);
    assert_eq!(breakpoints(SOME), [(1, "1h".into())]);
    const HIDDEN: Tools = tools![Ping, { BASH.json_options(r#"{"defer_loading": true}"#) }];
    assert_eq!(breakpoints(HIDDEN.cached(Ttl::OneHour)), [(0, "1h".into())]);
}

#[test]
fn caching_an_array_keeps_to_the_rules() {
    assert_eq!(breakpoints(FOUR.cached(Ttl::FiveMinutes))[3], (3, "5m".into()));
    let fifth = panic_of(|| tools![..FOUR, { MCP }].cached(Ttl::OneHour));
    assert!(fifth.starts_with(r#"tool "tracker": the array has 5 cache breakpoints"#), "{fifth}");
    assert!(fifth.contains(r#""ping", "search", "bash""#), "{fifth}");
    let late = panic_of(|| tools![{ BASH.cached(Ttl::FiveMinutes) }, Ping].cached(Ttl::OneHour));
    assert!(late.contains(r#"follows the five-minute one on "bash""#), "{late}");
    assert!(panic_of(|| LATER.cached(Ttl::OneHour)).contains("every tool is deferred"));
}

#[test]
fn a_waiver_covers_its_limit_alone_and_is_inherited() {
    const MANY: Tools = tools![
        #![allow(cache_breakpoints)]
        ..FOUR,
        { BROWSER.cached(Ttl::OneHour) },
        { COMPUTER.cached(Ttl::FiveMinutes) },
    ];
    assert_eq!(breakpoints(tools![..MANY, { MCP }].cached(Ttl::FiveMinutes)).len(), 7);
    assert!(panic_of(|| tools![..MANY, { MCP }].cached(Ttl::OneHour)).contains("five-minute"));
    ToolList::try_from(MANY).unwrap().push(MCP.cached(Ttl::FiveMinutes)).unwrap();

    let mut list = ToolList::try_from(FOUR).unwrap();
    list.waive(Limit::StrictTools);
    refused_by(&mut list, MCP.cached(Ttl::OneHour), "5 cache breakpoints");
}

#[test]
fn an_array_for_spreading_is_verified_but_never_sent() {
    assert_eq!(LATER.verify(), Ok(()));
    says(ToolList::try_from(LATER), "every tool is deferred");
    const BROKEN: Tools = tools![#![allow(all_deferred)] { BASH.deferred().examples("[") }];
    says(BROKEN.verify(), "does not parse");
}

#[test]
fn a_failure_at_first_use_comes_from_every_way_out() {
    const BROKEN: Tools = tools![Ping, { builtin::raw("draw", "{") }];
    let error = BROKEN.verify().unwrap_err();
    assert_eq!(error.tool(), Some("draw"));
    assert_eq!(serde_json::to_string(&BROKEN).unwrap_err().to_string(), error.to_string());
    assert_eq!(ToolChoice::auto().check(&BROKEN, "", Thinking::Disabled), Err(error.clone()));
    let panic = std::panic::catch_unwind(|| BROKEN.json()).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&error.to_string()));
}

#[test]
fn a_definition_describes_itself() {
    assert_eq!(
        Ping::DEFINITION.cached(Ttl::OneHour).to_mcp().unwrap(),
        json!({"name": "ping", "description": "Check the server", "inputSchema": object(json!({}))})
    );
    assert_eq!(
        (BASH.definition().description(), BASH.definition().input_schema()),
        ("", &Value::Null)
    );
    says(BASH.definition().to_mcp(), "no schema");
}
