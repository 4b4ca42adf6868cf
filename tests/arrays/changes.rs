//! The `tool_addition` and `tool_removal` blocks.

use tool_core::{Thinking, ToolChange, ToolChoice, Tools, Ttl, tools};

use super::*;

const TOOLS: Tools = tools![Ping, Archive, { BROWSER }, { MCP }].cached(Ttl::OneHour);

fn every_change(list: &mut ToolList) -> Vec<ToolChange> {
    let changes = [
        list.withdraw("ping"),
        list.offer("archive").map(|change| change.cached(Ttl::FiveMinutes)),
        list.withdraw("tracker"),
        list.offer_mcp_tool("tracker", "find"),
        list.withdraw_mcp_tool("tracker", "close"),
        list.define(named("late")),
        list.withdraw("late"),
        list.define(MCP.server("wiki")),
    ];
    changes.into_iter().map(Result::unwrap).collect()
}

#[test]
fn each_block_has_its_form_and_the_array_keeps_its_bytes() {
    let mut list = ToolList::try_from(TOOLS).unwrap();
    let mcp_tool =
        |name| json!({"type": "mcp_tool_reference", "server_name": "tracker", "name": name});
    let defined = |tool| json!({"type": "tool_definition", "definition": tool});
    assert_eq!(
        json!(every_change(&mut list)),
        json!([
            {"type": "tool_removal", "tool": {"type": "tool_reference", "name": "ping"}},
            {
                "type": "tool_addition",
                "tool": {"type": "tool_reference", "name": "archive"},
                "cache_control": {"type": "ephemeral"},
            },
            {"type": "tool_removal", "tool": {"type": "mcp_toolset_reference", "server_name": "tracker"}},
            {"type": "tool_addition", "tool": mcp_tool("find")},
            {"type": "tool_removal", "tool": mcp_tool("close")},
            {"type": "tool_addition", "tool": defined(json!(named("late")))},
            {"type": "tool_removal", "tool": {"type": "tool_reference", "name": "late"}},
            {"type": "tool_addition", "tool": defined(json!(MCP.server("wiki")))},
        ])
    );
    assert_eq!(list.json(), TOOLS.json());
}

#[test]
fn the_list_keeps_the_betas_of_its_blocks() {
    const CHANGES: &str = "mid-conversation-tool-changes-2026-07-01";
    const INLINE: &str = "inline-tools-2026-09-15";
    let mut list = ToolList::try_from(TOOLS).unwrap();
    assert_eq!(list.withdraw("ping").unwrap().betas(), [CHANGES]);
    assert_eq!(list.betas(), ["mcp-client-2025-11-20", CHANGES]);
    let server = list.define(MCP.server("wiki")).unwrap();
    assert_eq!(server.betas(), [INLINE, "mcp-client-2026-09-15"]);
    list.cache(Ttl::OneHour).unwrap();
    assert_eq!(list.betas(), ["mcp-client-2026-09-15", CHANGES, INLINE]);
}

#[test]
fn a_change_that_the_api_would_refuse_is_an_error() {
    let mut list = ToolList::try_from(TOOLS).unwrap();
    says(list.withdraw("pnig"), r#"did you mean "ping"?"#);
    says(list.offer("browser"), "no reference to a client toolset");
    says(list.offer_mcp_tool("ping", "find"), "not in the list");
    says(list.define(named("ping")), "this same name");
    assert_eq!(list.betas(), TOOLS.betas());

    let _block = list.define(named("late")).unwrap();
    says(list.define(named("late")), "this same name");
    refused_by(&mut list, named("late"), "defined in the conversation");
}

#[test]
fn the_list_gives_back_what_it_now_offers() {
    let mut list = ToolList::try_from(TOOLS).unwrap();
    let _blocks = [list.withdraw("ping"), list.withdraw("tracker"), list.define(named("late"))];
    let offered = ["archive", "browser", "late"];
    assert!(list.names().eq(offered) && list_of(&list).names().eq(offered));
    assert_eq!(list.len(), 3);
    assert!(list.contains("late") && !list.contains("ping") && !list.contains("tracker"));
}

#[test]
fn a_defined_tool_is_neither_removed_nor_edited_in_silence() {
    let mut list = ToolList::try_from(TOOLS).unwrap();
    let _definition = list.define(named("late")).unwrap();
    says(list.retain(|name| name == "ping"), "take it away with `withdraw`");
    says(list.edit("late", |tool| tool.describe("Later")), "edit it in another list");
    let _removal = list.withdraw("late").unwrap();
    list.retain(|name| name == "ping").unwrap();
    assert!(list.names().eq(["ping"]));
}

#[test]
fn a_withdrawn_tool_cannot_be_forced() {
    let check = |list: &ToolList| ToolChoice::tool::<Ping>().check(list, "", Thinking::Disabled);
    let mut list = ToolList::try_from(TOOLS).unwrap();
    let _removal = list.withdraw("ping").unwrap();
    says(check(&list), "not in the array");
    let _addition = list.offer("ping").unwrap();
    assert_eq!(check(&list), Ok(()));
}

#[test]
#[ignore = "needs the reference material"]
fn a_request_with_every_block_passes_the_script() {
    let mut list = ToolList::try_from(TOOLS).unwrap();
    let changes = every_change(&mut list);
    tool_core_tests::check_request(&json!({
        "model": "claude-opus-5",
        "max_tokens": 1,
        "tools": list,
        "messages": [{"role": "user", "content": "Hello"}, {"role": "system", "content": changes}],
    }));
}
