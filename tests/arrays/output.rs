//! What an array is turned into: JSON, other formats, and the report.

use std::collections::{HashMap, HashSet};
use std::process::Command;

use serde::Serialize;
use tool_core::{ToolChoice, Tools, Ttl, tools};

use super::*;

/// Label an issue
#[derive(Deserialize, JsonSchema, Tool)]
#[expect(dead_code)]
struct Label {
    /// How much each counts
    #[serde(default = "letters")]
    weights: HashMap<String, i8>,
    /// Which to add
    #[serde(default = "names")]
    add: HashSet<String>,
    /// How sure
    #[schemars(range(min = -0.5, max = 1))]
    confidence: f64,
}

fn letters() -> HashMap<String, i8> {
    names().into_iter().map(|name| (name, -1)).collect()
}

fn names() -> HashSet<String> {
    ('a'..='z').map(String::from).collect()
}

const TOOLS: Tools = tools![Search, Label, { MCP.only(&["z", "a"]) }, { BROWSER.deferred() }, {
    builtin::BASH_20241022
}]
.cached(Ttl::OneHour);

fn list() -> ToolList {
    let mut schema = object(names_in_order(|name| json!({"$ref": format!("#/$defs/{name}")})));
    schema["$defs"] = names_in_order(|name| json!({"items": {"$ref": format!("#/$defs/{name}")}}));
    let mut list = ToolList::try_from(TOOLS).unwrap();
    list.push(DynamicTool::new("trees", "", &schema).unwrap()).unwrap();
    list
}

fn names_in_order(value: fn(char) -> Value) -> Value {
    ('a'..='z').rev().map(|name| (name, value(name))).collect()
}

#[track_caller]
fn is_the_same_in_cbor(value: impl Serialize) {
    let mut bytes = Vec::new();
    ciborium::into_writer(&value, &mut bytes).unwrap();
    let read: ciborium::Value = ciborium::from_reader(&bytes[..]).unwrap();
    assert_eq!(serde_json::to_string(&read).unwrap(), serde_json::to_string(&value).unwrap());
}

#[test]
fn other_formats_get_the_same_data() {
    is_the_same_in_cbor(TOOLS);
    is_the_same_in_cbor(list());
    is_the_same_in_cbor(Archive::DEFINITION);
    is_the_same_in_cbor(named("a").cached(Ttl::FiveMinutes));
    is_the_same_in_cbor(ToolChoice::tool::<Ping>().disable_parallel_tool_use());
    is_the_same_in_cbor(ToolChoice::none());
}

#[test]
fn every_way_to_json_gives_the_same_bytes() {
    assert_eq!(serde_json::to_string(&TOOLS).unwrap(), TOOLS.json());
    assert_eq!(serde_json::to_string(TOOLS.raw()).unwrap(), TOOLS.json());
    assert_eq!(json!({"tools": TOOLS}).to_string(), format!(r#"{{"tools":{}}}"#, TOOLS.json()));
    assert_eq!(json!(list()).to_string(), list().json());
}

#[test]
fn every_process_gives_the_same_bytes() {
    const CHILD: &str = "TOOL_CORE_PRINT_ARRAY";
    let output = format!("<{} {:?}>", list().json(), list().betas());
    if std::env::var_os(CHILD).is_some() {
        return println!("{output}");
    }
    for _ in 0..3 {
        let child = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "output::every_process_gives_the_same_bytes", "--nocapture"])
            .env(CHILD, "1")
            .output()
            .unwrap();
        assert!(String::from_utf8(child.stdout).unwrap().contains(&output));
    }
}

#[test]
fn the_report_has_sizes_and_budgets() {
    const SMALL: Tools = tools![Search, Archive, { BASH }];
    let sizes: Vec<_> = SMALL.iter().map(|tool| json!(tool).to_string().len()).collect();
    assert_eq!(sizes, vec![310, 123, 38]);
    assert_eq!(SMALL.json().len(), 475);
    assert_eq!(
        SMALL.report(),
        "\
tool       bytes  examples  tokens (estimated)
search       310        8%                  78
archive      123        0%                  31  deferred
bash          38        0%                  10
total        475        5%                 119
Tokens are estimated at 4 bytes each, without the text that the API adds for built-in tools.
1 of 20 strict tools
1 of 24 optional parameters in strict tools
0 of 16 union parameters in strict tools
"
    );
}

#[test]
fn the_report_has_one_line_for_any_name() {
    let lines = ToolList::new().report().lines().count();
    for name in ["a\nb".into(), "a".repeat(70_000)] {
        let list = list_of([json!({"type": "mcp_toolset", "mcp_server_name": name})]);
        assert_eq!(list.report().lines().count(), lines + 1);
    }
}

#[test]
#[ignore = "needs the reference material"]
fn the_example_request_passes_the_script() {
    let run = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--package", "tool-core-examples", "--example", "request"])
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let body: Value = serde_json::from_slice(&run.stdout).unwrap();
    assert_eq!(body["tools"].as_array().unwrap().len(), 6);
    tool_core_tests::check_request(&body);
}
