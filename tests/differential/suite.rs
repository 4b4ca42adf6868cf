//! The official JSON Schema test suite, draft 2020-12.

use serde_json::{Value, json};
use tool_core::__private::checker::{fits, slimmed};
use tool_core_tests::{reference, reference_json};

const FOLDER: &str = "corpus/json-schema-test-suite/draft2020-12";

/// Each group of cases in these files, with its file's name.
fn groups(files: impl IntoIterator<Item = String>) -> Vec<(String, Value)> {
    let of_file = |file: String| {
        let groups = reference_json(&format!("{FOLDER}/{file}")).as_array().unwrap().clone();
        groups.into_iter().map(move |group| (file.clone(), group))
    };
    files.into_iter().flat_map(of_file).collect()
}

fn required() -> Vec<(String, Value)> {
    let files = std::fs::read_dir(reference(FOLDER)).unwrap();
    let mut names: Vec<_> =
        files.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    groups(names.into_iter().filter(|name| name.ends_with(".json")))
}

#[derive(Debug, PartialEq)]
struct Counts {
    right: usize,
    unsupported: usize,
}

/// Fails if any case is wrong.
fn judge(groups: &[(String, Value)], formats: bool) -> Counts {
    let mut right = 0;
    let mut unsupported = 0;
    let mut wrong = Vec::new();
    for (file, group) in groups {
        let cases = group["tests"].as_array().unwrap();
        if fits(&group["schema"], formats, &json!(null)).is_err() {
            unsupported += cases.len();
            continue;
        }
        for case in cases {
            if fits(&group["schema"], formats, &case["data"]) == Ok(case["valid"] == true) {
                right += 1;
            } else {
                wrong.push(format!("{file}: {}: {case}", group["schema"]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    Counts { right, unsupported }
}

#[test]
#[ignore = "needs the reference material"]
fn every_required_case_is_right_or_unsupported() {
    assert_eq!(judge(&required(), false), Counts { right: 1076, unsupported: 190 });
}

#[test]
#[ignore = "needs the reference material"]
fn the_formats_that_are_checked_are_right() {
    let names = ["date", "time", "date-time", "uuid", "email", "uri", "ipv4", "ipv6"];
    let files = names.map(|name| format!("optional/format/{name}.json"));
    assert_eq!(judge(&groups(files), true), Counts { right: 345, unsupported: 0 });
}

#[test]
#[ignore = "needs the reference material"]
fn patterns_follow_ecma_262() {
    let files = ["ecmascript-regex", "non-bmp-regex"].map(|name| format!("optional/{name}.json"));
    assert_eq!(judge(&groups(files), false), Counts { right: 86, unsupported: 0 });
}

#[test]
#[ignore = "needs the reference material"]
fn slimming_never_changes_what_a_schema_accepts() {
    let mut kept = 0;
    let mut refused = 0;
    let mut changed = Vec::new();
    for (file, group) in required() {
        let cases = group["tests"].as_array().unwrap();
        let Ok(slim) = slimmed(&group["schema"]) else {
            refused += cases.len();
            continue;
        };
        let validator = jsonschema::draft202012::new(&slim).expect(&file);
        for case in cases {
            if validator.is_valid(&case["data"]) == (case["valid"] == true) {
                kept += 1;
            } else {
                changed.push(format!("{file}: {} became {slim}: {case}", group["schema"]));
            }
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
    assert_eq!(kept, 1196);
    assert_eq!(refused, 70);
}
