//! Strict tools: what the compiler counts against the budgets, and what the API would take.

use serde_json::{Value, json};
use tool_core::__private::checker::StrictCounts;
use tool_core::{DynamicTool, ToolList};
use tool_core_tests::check_request;

use crate::cases;

#[test]
fn the_compiler_counts_what_the_schema_spends() {
    let mut compared = 0;
    let mut lower = 0;
    let mut failures = Vec::new();
    for case in cases::all() {
        let forms = case.forms().into_iter().map(|(form, tools)| (form, &tools.strict));
        for (form, subject) in forms.chain([("root", &case.strict_root)]) {
            let Some(subject) = subject else { continue };
            let Some(schema) = subject.schema() else { continue };
            let counted = (subject.strict_counts)().unwrap();
            let spent = count(&schema);
            let is_lower = counted.optional <= spent.optional && counted.unions <= spent.unions;
            let is_partly_unseen = form == "plain" || case.is_partly_unseen;
            if counted != spent && !(is_lower && is_partly_unseen) {
                failures.push(format!("{}, {form}: {counted:?}, but {spent:?}", case.name));
            }
            compared += 1;
            lower += usize::from(counted != spent);
        }
    }
    println!("{compared} strict tools, of which {lower} count lower at compile time");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(compared >= 200);
}

/// Counts as Anthropic's documentation says to, at every depth.
fn count(schema: &Value) -> StrictCounts {
    let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
    let keys =
        schema["properties"].as_object().into_iter().flat_map(|properties| properties.keys());
    let mut counts = StrictCounts {
        optional: keys.filter(|key| !required.contains(&json!(key))).count(),
        unions: usize::from(schema.get("anyOf").is_some() || schema["type"].is_array()),
    };

    let mut children: Vec<&Value> = schema.get("items").into_iter().collect();
    for keyword in ["properties", "$defs"] {
        children.extend(schema[keyword].as_object().into_iter().flat_map(|named| named.values()));
    }
    for keyword in ["anyOf", "allOf"] {
        children.extend(schema[keyword].as_array().into_iter().flatten());
    }
    for below in children.into_iter().map(count) {
        counts.optional += below.optional;
        counts.unions += below.unions;
    }
    counts
}

#[test]
#[ignore = "needs the reference material"]
fn every_strict_schema_passes_the_request_check() {
    let cases = cases::all();
    let forms = cases.iter().flat_map(|case| case.forms()).map(|(_, tools)| &tools.strict);
    let subjects = forms.chain(cases.iter().map(|case| &case.strict_root)).flatten();
    let mut schemas: Vec<Value> = subjects.filter_map(|subject| subject.schema()).collect();
    schemas.dedup();
    assert!(schemas.len() >= 100);

    // The script is slow to start, so each request has as many tools as the budgets allow.
    let mut request = Vec::new();
    let mut budget = ToolList::new();
    for (index, schema) in schemas.into_iter().enumerate() {
        let name = format!("tool_{index}");
        let twin = DynamicTool::new(&name, "A tool", &schema).unwrap().strict().unwrap();
        if budget.push(twin.clone()).is_err() {
            check_request(&std::mem::take(&mut request).into());
            budget = ToolList::new();
            budget.push(twin).unwrap();
        }
        request.push(
            json!({"name": name, "description": "A tool", "input_schema": schema, "strict": true}),
        );
    }
    check_request(&request.into());
}
