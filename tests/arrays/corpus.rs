//! Public tools and calls, as `DynamicTool`s.

use std::collections::BTreeMap;

use tool_core_tests::{check_request, reference_json};

use super::*;

fn read(file: &str) -> Vec<Value> {
    serde_json::from_value(reference_json(&format!("corpus/{file}.json"))).unwrap()
}

fn load(name: &str, tool: &Value) -> Result<DynamicTool, DefinitionError> {
    DynamicTool::new(name, tool["description"].as_str().unwrap(), &tool["input_schema"])
}

/// How many of a set's tools load, and how many are refused for each cause.
fn outcomes(set: &str) -> Vec<(&'static str, usize)> {
    const CAUSES: [&str; 2] = ["the tool name", "the parameter name"];
    let mut counts = BTreeMap::new();
    let mut list = ToolList::new();
    for (index, tool) in read(&format!("{set}/tools")).iter().enumerate() {
        let name = tool["name"].as_str().unwrap();
        let outcome = match load(name, tool) {
            Ok(_) => "loaded",
            Err(error) => {
                assert_eq!(error.tool(), Some(name));
                let message = error.to_string();
                CAUSES.into_iter().find(|cause| message.contains(cause)).expect(&message)
            }
        };
        *counts.entry(outcome).or_default() += 1;
        // Names repeat within a set, and a bad name need not keep a schema from the script.
        match load(&format!("t{index}"), tool) {
            Ok(tool) => list.push(tool).unwrap(),
            Err(_) => assert_ne!(outcome, "loaded"),
        }
    }
    check_request(&json!(list));
    counts.into_iter().collect()
}

#[test]
#[ignore = "needs the reference material"]
fn every_tool_loads_and_passes_the_script_or_is_refused_with_the_cause() {
    assert_eq!(
        ["github-mcp-server", "leantoken", "bfcl-live"].map(outcomes),
        [
            vec![("loaded", 117)],
            vec![("loaded", 9)],
            vec![("loaded", 956), ("the parameter name", 1), ("the tool name", 325)]
        ]
    );
}

/// Each call of `bfcl-live`, with its tool under a name that the API takes.
fn calls() -> Vec<(DynamicTool, Value)> {
    let tools = read("bfcl-live/tools");
    let pair = |call: Value| {
        (load("tool", &tools[call["tool"].as_u64().unwrap() as usize]).unwrap(), call)
    };
    read("bfcl-live/calls").into_iter().map(pair).collect()
}

#[test]
#[ignore = "needs the reference material"]
fn the_exact_verdict_on_every_call_is_its_flag() {
    let calls = calls();
    assert_eq!(calls.len(), 1314);
    for (tool, call) in calls {
        let verdict = tool.no_repair().allow_unknown_keys().check(&call["input"]);
        assert_eq!(verdict.is_ok(), call["valid"], "{call}: {verdict:?}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn the_defaults_alter_no_valid_call_and_repair_into_valid_ones() {
    let mut counts = BTreeMap::new();
    for (tool, call) in calls() {
        let input = &call["input"];
        let valid = call["valid"] == true;
        let outcome = match tool.check(input) {
            Ok(output) if valid => {
                assert_eq!(output, *input);
                "valid"
            }
            Ok(output) => {
                assert!(jsonschema::is_valid(tool.input_schema(), &output), "{call}");
                repair(input, &output, tool.input_schema())
            }
            Err(error) if valid => {
                assert!(error.to_string().contains("unknown key"), "{error}");
                "valid, with an unknown key"
            }
            Err(_) => "invalid",
        };
        *counts.entry(outcome).or_insert(0) += 1;
    }
    assert_eq!(
        Vec::from_iter(counts),
        [
            ("invalid", 78),
            ("repaired: letter case", 1),
            ("repaired: null left out", 91),
            ("valid", 1143),
            ("valid, with an unknown key", 1),
        ]
    );
}

/// Names the repair, and fails on one that could change what was meant.
fn repair(before: &Value, after: &Value, schema: &Value) -> &'static str {
    let mut kind = "repaired: null left out";
    for (key, given) in before.as_object().unwrap() {
        let schema = &schema["properties"][key];
        match (given, after.get(key)) {
            (_, Some(kept)) if kept == given => {}
            (Value::Null, None) => assert_eq!(schema.get("default").unwrap_or(given), given),
            (Value::Object(_), Some(inner)) => kind = repair(given, inner, schema),
            (Value::String(given), Some(Value::String(kept)))
                if kept.eq_ignore_ascii_case(given) =>
            {
                kind = "repaired: letter case"
            }
            _ => panic!("`{key}` changed between {before} and {after}"),
        }
    }
    kind
}
