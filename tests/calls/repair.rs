//! Slips that have one meaning are mended, and no others.

use std::collections::BTreeMap;

use serde_json::json;
use tool_core::ProblemKind;

use crate::{kind, parsed, refused};

part! {
    #[serde(rename_all = "lowercase")]
    enum Unit { Celsius, Kelvin }

    #[tool(allow(case_clash))]
    enum Prefix { #[serde(rename = "mB")] Milli, #[serde(rename = "MB")] Mega }

    struct Point { x: i32, unit: Option<Unit> }

    #[serde(untagged)]
    enum Id { Number(u32), Name(String) }
}

tool! {
    struct Slips {
        count: Option<u32>,
        ratio: Option<f32>,
        flag: Option<bool>,
        text: Option<String>,
        labels: Option<Vec<String>>,
        point: Option<Point>,
        unit: Option<Unit>,
        prefix: Option<Prefix>,
        id: Option<Id>,
        scales: Option<BTreeMap<String, Unit>>,
        #[schemars(range(max = 10))]
        small: Option<u8>,
        #[serde(default = "three")]
        retries: u8,
        #[serde(default = "some_three")]
        limit: Option<u8>,
    }

    #[tool(no_repair)]
    struct Exact { count: Option<u32>, unit: Option<Unit>, #[serde(default)] retries: u8 }

    #[tool(allow_unknown_keys)]
    struct Open { point: Point }

    #[serde(tag = "action", rename_all = "lowercase")]
    enum Job { Start { workers: u8 }, Stop }

    struct Ping;
}

fn three() -> u8 {
    3
}

fn some_three() -> Option<u8> {
    Some(3)
}

#[test]
fn a_slip_with_one_meaning_is_mended() {
    for (key, given, meant) in [
        ("count", json!("12"), json!(12)),
        ("count", json!(12.0), json!(12)),
        ("count", json!("12.0"), json!(12)),
        ("count", json!(" 12\r\n"), json!(12)),
        ("count", json!(-0.0), json!(0)),
        ("ratio", json!("0.5"), json!(0.5)),
        ("flag", json!("true"), json!(true)),
        ("flag", json!("false"), json!(false)),
        ("labels", json!(r#"["a"]"#), json!(["a"])),
        ("point", json!(r#"{"x": "-1", "unit": "KELVIN"}"#), json!({"x": -1, "unit": "kelvin"})),
        ("unit", json!("Celsius"), json!("celsius")),
        ("scales", json!({"Oven": "Kelvin"}), json!({"Oven": "kelvin"})),
        ("retries", json!(null), json!(3)),
    ] {
        assert_eq!(parsed::<Slips>(json!({key: given}))[key], meant, "{given}");
    }
    let job = parsed::<Job>(json!({"action": "Start", "workers": "2"}));
    assert_eq!(job, json!({"action": "start", "workers": 2}));
}

#[test]
fn what_the_schema_allows_is_untouched_while_its_neighbour_is_mended() {
    for (key, given) in [
        ("text", json!(r#"["a"]"#)),
        ("text", json!("null")),
        ("labels", json!(["12", "true"])),
        ("id", json!("12")),
        ("prefix", json!("mB")),
        ("limit", json!(null)),
    ] {
        assert_eq!(parsed::<Slips>(json!({key: given, "count": "1"}))[key], given);
    }
}

#[test]
fn nothing_is_guessed() {
    for (key, given) in [
        (
            "count",
            json!([12.5, -1, "twelve", "12.5", "", "1,000", "012", "0x10", "null", true, [1]]),
        ),
        ("ratio", json!([1e300, "1e300", "NaN", "inf", "1,5"])),
        ("flag", json!([1, "1", "yes"])),
        ("text", json!([12, true, ["a"]])),
        ("labels", json!(["a", "a, b", r#"["a""#, r#"["a"] x"#, [1], [null]])),
        (
            "point",
            json!([[1, "kelvin"], "[1, null]", r#"{"x": 1, "y": 2}"#, r#"{"x": 1, "x": 2}"#]),
        ),
        ("unit", json!(["celcius", "", 0, {"celsius": null}])),
        ("prefix", json!(["mb"])),
        ("small", json!(["11", 11.0])),
    ] {
        for given in given.as_array().unwrap() {
            let problems = refused::<Slips>(json!({key: given}));
            assert!(problems.starts_with(&format!("at `{key}")), "{problems}");
        }
    }
}

#[test]
fn nothing_at_all_means_no_arguments() {
    for text in ["", " \r\n", "null", r#""""#, "{}", r#""{}""#] {
        assert_eq!((kind::<Ping>(text), kind::<Slips>(text)), (None, None), "{text}");
        assert_eq!(kind::<Open>(text), Some(ProblemKind::MissingKey));
    }
    assert_eq!(refused::<Ping>(json!([])), "expected an object, got an array of 0 items");
}

#[test]
fn a_repair_does_not_hide_a_repeated_key() {
    for text in [r#"{"retries": null, "retries": 1}"#, r#"{"count": "1", "count": 1}"#] {
        let error = <Slips as tool_core::Tool>::from_json(text).unwrap_err();
        assert!(
            error.problems().iter().any(|problem| problem.kind == ProblemKind::Duplicate),
            "{error}"
        );
    }
}

#[test]
fn only_what_could_not_be_mended_is_reported() {
    let problems = refused::<Slips>(json!({"count": "1", "flag": "maybe"}));
    assert_eq!(problems, r#"at `flag`: expected true or false, got "maybe""#);
}

#[test]
fn repair_can_be_turned_off() {
    let problems = refused::<Exact>(json!({"count": "1", "unit": "Kelvin", "retries": null}));
    assert_eq!(problems.lines().count(), 3, "{problems}");
    assert_eq!(kind::<Exact>(r#"{"count": 1.0}"#), Some(ProblemKind::Mismatch));
    assert_eq!(kind::<Exact>("null"), Some(ProblemKind::Mismatch));
    assert_eq!(kind::<Exact>(""), None);
}

#[test]
fn unknown_keys_can_be_allowed_at_every_depth() {
    let open = parsed::<Open>(json!({"point": {"x": "1", "y": 2}, "z": 3}));
    assert_eq!(open, json!({"point": {"x": 1, "unit": null}}));
}
