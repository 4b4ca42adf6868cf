//! The checker against two independent judges: the `jsonschema` crate, and serde.

mod cases;
mod compare;
mod foreign;
mod generate;
mod snapshots;
mod suite;
mod types;
mod validator;

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tool_core::{DynamicTool, ToolList};
use tool_core_tests::check_request;

const VALUES_PER_TYPE: usize = 1000;

#[test]
fn the_checker_the_schema_and_serde_agree() {
    let cases = cases::all();
    let (mut valid, mut differences, mut failures) = (0, BTreeMap::new(), Vec::new());
    for (seed, case) in cases.iter().enumerate() {
        match case.run(seed as u64, VALUES_PER_TYPE) {
            Ok(tally) => {
                valid += tally.valid;
                for difference in tally.differences {
                    *differences.entry(difference).or_insert(0) += 1;
                }
            }
            Err(failure) => failures.push(format!("{}: {failure}", case.name)),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    let values = cases.len() * VALUES_PER_TYPE;
    println!("{} types, {values} values, {valid} valid; {differences:?}", cases.len());
    assert!(cases.len() >= 60 && values >= 100_000);
}

#[test]
#[ignore = "needs the reference material"]
fn every_schema_passes_the_request_check() {
    let tool = |index: usize, schema: Value| json!({"name": format!("tool_{index}"), "description": "A tool", "input_schema": schema});
    let cases = cases::all();
    let subjects = cases.iter().flat_map(|case| case.root.iter().chain([&case.plain]));
    let tools = subjects.enumerate().map(|(index, it)| tool(index, (it.schema)().unwrap()));
    check_request(&tools.collect());

    let strict: Vec<_> = cases.iter().filter_map(|case| (case.strict.schema)()).collect();
    assert_eq!(strict.len(), 88, "the others have a map, recursion, or the like");
    // The script is slow to start, so each request has as many as the budgets allow.
    let (mut request, mut spent) = (Vec::new(), ToolList::new());
    for (index, schema) in strict.into_iter().enumerate() {
        let twin = DynamicTool::new(&format!("tool_{index}"), "A tool", &schema).unwrap();
        let twin = twin.strict().unwrap();
        if spent.push(twin.clone()).is_err() {
            check_request(&std::mem::take(&mut request).into());
            spent = ToolList::new();
            spent.push(twin).unwrap();
        }
        request.push(tool(index, schema));
        request.last_mut().unwrap()["strict"] = true.into();
    }
    check_request(&request.into());
}
