//! A server's whole `tools/list` result.

use tool_core::{McpTools, Protocol, ToolUse};

use super::*;

fn entry(name: &str) -> Value {
    json!({"name": name, "inputSchema": object(json!({"page": {"type": "integer"}}))})
}

fn result(names: &[&str]) -> Value {
    json!({"tools": names.iter().map(|name| entry(name)).collect::<Value>()})
}

fn sent_names(server: &McpTools) -> Vec<&str> {
    server.tools().iter().map(DynamicTool::name).collect()
}

#[test]
fn a_result_its_response_and_its_array_load_alike() {
    let result = result(&["b", "a"]);
    for json in
        [json!({"jsonrpc": "2.0", "id": 1, "result": result}), result["tools"].clone(), result]
    {
        assert_eq!(sent_names(&McpTools::load(&json).unwrap()), ["b", "a"]);
    }
    let error = McpTools::load(&json!({"error": {"code": -32601}})).unwrap_err();
    assert!(error.to_string().contains("not a `tools/list` result"), "{error}");
}

#[test]
fn one_bad_tool_does_not_lose_the_others() {
    let server = McpTools::load_under(
        "files",
        &json!([
            entry("read"),
            null,
            {"name": "no.schema"},
            {"name": "bad.type", "inputSchema": object(json!({"a": {"type": "file"}}))},
            {"name": "bad.key", "inputSchema": object(json!({"a[]": {}}))},
            entry("read"),
            with(entry("write"), "description", json!(null)),
        ]),
    )
    .unwrap();
    assert_eq!(sent_names(&server), ["files_read", "files_write"]);
    let refused: Vec<_> = server.refused().iter().map(|error| error.tool()).collect();
    assert_eq!(refused, [None, Some("no.schema"), Some("bad.type"), Some("bad.key"), Some("read")]);
    assert!(server.refused()[2].to_string().contains("#/properties/a/type"));
}

#[test]
fn a_tool_keeps_what_its_server_says_of_it() {
    let listed = json!({
        "name": "search",
        "title": "Search",
        "description": "Search the tracker",
        "inputSchema": object(json!({"query": {"type": "string"}})),
        "outputSchema": object(json!({"count": {"type": "integer"}})),
        "annotations": {"readOnlyHint": true, "openWorldHint": false},
    });
    let older = with(entry("older"), "annotations", json!({"title": "Older"}));
    let server = McpTools::load(&[&listed, &older]).unwrap();
    let mut list = ToolList::new();
    list.push(&server.tools()[0]).unwrap();
    assert_eq!(list.render::<Value>(Protocol::Mcp).unwrap(), json!([listed]));
    assert!(server.tools()[0].is_read_only());
    assert_eq!(server.tools()[1].title(), Some("Older"));
}

#[test]
fn a_call_leads_back_to_the_original_name() {
    let server = McpTools::load_under("git", &result(&["issues.list", "repos/get"])).unwrap();
    assert_eq!(sent_names(&server), ["git_issues_list", "git_repos_get"]);
    let call = ToolUse::new("toolu_1", "git_repos_get", json!({"page": "2"}));
    let tool = server.get(call.name()).unwrap().clone().strict().unwrap();
    assert_eq!(tool.original_name(), "repos/get");
    assert_eq!(tool.check_call(&call), Ok(json!({"page": 2})));
    assert!(server.get("repos/get").is_none());
    assert_eq!(load(&json!({})).original_name(), "tool");
}

#[test]
fn names_never_collide_and_do_not_depend_on_the_order() {
    let long = "x".repeat(130);
    let longer = "x".repeat(131);
    let mut names = vec!["a.b", "a/b", "a_b", "搜索", "读取", &long, &longer];
    let server = McpTools::load(&result(&names)).unwrap();
    assert_eq!(sent_names(&server)[..3], ["a_b_0466522c", "a_b_0468cf61", "a_b"]);
    assert!(sent_names(&server).iter().all(|name| name.len() <= 64));

    // A server may also have the very name that another was given.
    names.push("a_b_0466522c");
    let forward = McpTools::load(&result(&names)).unwrap();
    names.reverse();
    let backward = McpTools::load(&result(&names)).unwrap();
    let mut list = ToolList::new();
    for tool in &forward {
        assert_eq!(backward.get(tool.name()).unwrap().original_name(), tool.original_name());
        list.push(tool).unwrap();
    }
    assert_eq!(list.names().count(), names.len());
}

#[test]
#[ignore = "needs the reference material"]
fn no_public_tool_is_lost_to_its_name() {
    let tools = tool_core_tests::reference_json("corpus/bfcl-live/tools.json");
    let mut loaded = 0;
    // Names repeat within the set, so each tool is a server of its own.
    for entry in tools.as_array().unwrap() {
        let server = McpTools::load(&[entry]).unwrap();
        for tool in &server {
            assert_eq!(tool.original_name(), entry["name"]);
            loaded += 1;
        }
        assert!(server.refused().iter().all(|error| error.to_string().contains("parameter name")));
    }
    assert_eq!(loaded, 1281);
}

#[test]
fn a_namespace_must_be_legal() {
    let error = McpTools::load_under("my server", &result(&["a"])).unwrap_err();
    assert!(error.to_string().starts_with("as a namespace, "), "{error}");
}
