//! Numbers, with or without the `arbitrary_precision` that any crate can turn on in serde_json:
//!
//! `cargo test -p tool-core-tests --test calls --features serde_json/arbitrary_precision`

use serde_json::{Value, json};
use tool_core::{ProblemKind, Tool, ToolUse};

use crate::{kind, parsed, refused};

tool! {
    struct Numbers {
        big: Option<u64>,
        low: Option<i64>,
        #[schemars(range(max = 1.5))]
        ratio: Option<f64>,
        any: Option<Value>,
    }
}

#[test]
fn integers_keep_every_digit() {
    let numbers = parsed::<Numbers>(json!({"big": u64::MAX.to_string(), "low": i64::MIN}));
    assert_eq!((&numbers["big"], &numbers["low"]), (&json!(u64::MAX), &json!(i64::MIN)));
    for text in ["9007199254740993.0", "18446744073709551616", "-9223372036854775809"] {
        let number: Value = text.parse().unwrap();
        assert!(refused::<Numbers>(json!({"big": number})).contains("expected an integer"));
    }
}

#[test]
fn fractions_are_numbers_in_text_values_and_blocks() {
    assert_eq!(parsed::<Numbers>(json!({"ratio": 1.25}))["ratio"], 1.25);
    let over: Value = r#"{"ratio": 1.750}"#.parse().unwrap();
    assert_eq!(refused::<Numbers>(over), "at `ratio`: expected at most 1.5, got 1.75");

    let text = r#"{"type":"tool_use","id":"a","name":"numbers","input":{"ratio":1.25}}"#;
    let call: ToolUse = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&call).unwrap(), text);
}

#[test]
fn a_number_past_every_float_is_refused() {
    assert_eq!(kind::<Numbers>(r#"{"any": 1e999}"#), Some(ProblemKind::Syntax));
}

#[test]
fn a_fraction_is_not_a_level() {
    let text = format!(r#"{{"any": {}0.5{}}}"#, "[".repeat(127), "]".repeat(127));
    assert_eq!(kind::<Numbers>(&text), None);
}

#[test]
fn an_object_is_a_number_only_where_serde_json_says_so() {
    let number = r#"{"$serde_json::private::Number": "1.25"}"#;
    let ratio = Numbers::from_json(&format!(r#"{{"ratio": {number}}}"#))
        .ok()
        .and_then(|numbers| numbers.ratio);
    assert_eq!(ratio, number.parse::<Value>().unwrap().as_f64());
}
