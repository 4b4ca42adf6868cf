//! The checker against independent judges: the `jsonschema` crate, serde, and a value's round trip.

#[macro_use]
mod subject;
#[macro_use]
mod case;

mod arguments;
mod cases;
mod foreign;
mod generate;
mod judge;
mod protocols;
mod snapshots;
mod strict;
mod suite;
mod types;
mod validator;

use std::collections::BTreeMap;

use serde_json::json;
use tool_core_tests::check_request;

use crate::judge::{Failure, judge};

const VALUES_PER_TYPE: usize = 1000;

#[test]
fn the_checker_the_schema_and_serde_agree() {
    let cases = cases::all();
    let mut valid = 0;
    let mut calls = 0;
    let mut differences = BTreeMap::new();
    let mut failures = Vec::new();
    for (seed, case) in cases.iter().enumerate() {
        let tally = judge(case, seed as u64, VALUES_PER_TYPE);
        valid += tally.valid;
        calls += tally.calls;
        for (difference, count) in tally.differences {
            *differences.entry(difference).or_insert(0) += count;
        }
        for (Failure { rule, tool }, detail) in tally.failures {
            failures.push(format!("{}, {tool}: {rule}: {detail}", case.name));
        }
    }
    let values = cases.len() * VALUES_PER_TYPE;
    println!(
        "{} types, {values} values, {valid} valid, {calls} calls; {differences:?}",
        cases.len()
    );
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs the reference material"]
fn every_schema_passes_the_request_check() {
    let cases = cases::all();
    let forms = cases.iter().flat_map(|case| case.forms());
    let subjects = forms.flat_map(|(_, tools)| tools.root.iter().chain([&tools.field]));
    let tools = subjects.enumerate().map(|(index, subject)| {
        let schema = subject.schema().unwrap();
        json!({"name": format!("tool_{index}"), "description": "A tool", "input_schema": schema})
    });
    check_request(&tools.collect());
}
