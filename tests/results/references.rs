//! The result of a program's own tool search.

use serde_json::json;
use tool_core::{ToolList, ToolResult, Tools, builtin, tools};

use crate::{call, call_from_code, check_turn, refused, sent};

const TOOLS: Tools = tools![{ builtin::BASH_20250124 }, { builtin::MEMORY_20250818.deferred() }, {
    builtin::BROWSER_TOOLSET_20260801
},];

fn found(names: &[&str]) -> ToolResult {
    ToolResult::tool_references(&call(), &TOOLS, names.iter().copied())
}

#[test]
fn a_declared_tool_is_referred_to_by_name() {
    assert_eq!(
        sent(&call(), found(&["memory"])),
        json!([{"type": "tool_reference", "tool_name": "memory"}])
    );
    assert_eq!(sent(&call(), found(&[])), "no tool was found");
}

#[test]
fn any_other_name_gives_an_error_that_does_not_repeat_it() {
    let error = "the search found a tool that the request does not declare";
    assert_eq!(refused(&call(), found(&["memory", "notes"])), error);
    assert_eq!(refused(&call(), found(&["browser"])), error);

    let mut list = ToolList::try_from(TOOLS).unwrap();
    list.retain(|name| name != "memory").unwrap();
    assert_eq!(refused(&call(), ToolResult::tool_references(&call(), &list, ["memory"])), error);

    let mut list = ToolList::try_from(TOOLS).unwrap();
    let _change = list.withdraw("memory").unwrap();
    assert_eq!(refused(&call(), ToolResult::tool_references(&call(), &list, ["memory"])), error);
}

#[test]
fn references_stand_alone_and_are_not_for_code() {
    let references = found(&["memory"]).parts();
    assert!(refused(&call_from_code(), references.clone()).ends_with("call the tool directly"));
    let with_text = [references, vec!["Found".into()]].concat();
    assert!(refused(&call(), with_text).ends_with("must stand alone"));
}

#[test]
#[ignore = "needs the reference material"]
fn the_api_takes_a_reference() {
    check_turn(&call(), &found(&["memory"]));
}
