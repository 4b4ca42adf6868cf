//! `#[derive(Output)]`: the format, its budgets beside an array, and reading the answer.

use tool_core::{Limit, Output, ProblemKind, tools};

use super::*;

/// A verdict
#[derive(Debug, Deserialize, JsonSchema, Output)]
#[expect(dead_code)]
struct Review {
    /// A remark
    note: Option<String>,
    /// How risky
    #[schemars(range(min = 1, max = 5))]
    risk: u8,
}

#[derive(Debug, Deserialize, JsonSchema, Output)]
#[expect(dead_code)]
struct Remark {
    /// The words
    text: Option<String>,
}

/// A strict tool with this many optional parameters.
fn optional(count: usize) -> DynamicTool {
    let properties = (0..count).map(|index| (format!("p{index}"), json!({"type": "string"})));
    with_properties(properties.collect()).strict().unwrap()
}

#[test]
fn the_format_is_the_strict_schema() {
    let expected = json!({
        "type": "json_schema",
        "schema": {
            "type": "object",
            "properties": {
                "risk": {"type": "integer", "description": "How risky\n\nAt least 1. At most 5."},
                "note": {"type": "string", "description": "A remark"},
            },
            "required": ["risk"],
            "additionalProperties": false,
            "description": "A verdict",
        },
    });
    assert_eq!(json!(Review::FORMAT).to_string(), expected.to_string());
    assert_eq!(*Review::FORMAT.schema(), expected["schema"]);
}

#[test]
fn an_answer_is_held_to_what_the_format_only_describes() {
    let kind = |text| Review::from_json(text).unwrap_err().problems()[0].kind;
    assert_eq!(Review::from_json("\u{feff}{\"risk\": 5}\r\n").unwrap().risk, 5);
    assert_eq!(kind(r#"{"risk": 6}"#), ProblemKind::Constraint);
    assert_eq!(kind(r#"{"risk": 1, "no"#), ProblemKind::CutOff);
    assert_eq!(kind("I cannot help with that."), ProblemKind::Syntax);
}

#[test]
fn an_answer_that_was_cut_off_is_not_called_a_call() {
    let error = Review::from_json(r#"{"risk": 1, "no"#).unwrap_err();
    assert_eq!(error.to_string(), "invalid input: the answer was cut off before its JSON ended");
}

#[test]
fn the_advice_is_not_to_remove_strict() {
    #[derive(Deserialize, JsonSchema, Output)]
    #[expect(dead_code)]
    struct Counts {
        /// By word
        #[tool(check_at_runtime)]
        counts: std::collections::HashMap<String, u8>,
    }
    let refusal = Counts::FORMAT.check(&tools![]).unwrap_err().to_string();
    assert!(refusal.ends_with("with a key and a value"), "{refusal}");
}

#[test]
fn an_empty_answer_is_not_one_with_every_field_left_out() {
    assert!(Remark::from_json("{}").is_ok());
    for text in ["", " \r\n", "\u{feff}"] {
        assert_eq!(Remark::from_json(text).unwrap_err().problems()[0].kind, ProblemKind::CutOff);
    }
}

#[test]
fn a_format_and_the_strict_tools_share_the_budgets() {
    assert_eq!(Review::FORMAT.check(&tools![Ping, Search]), Ok(()));
    assert_eq!(Review::FORMAT.check(&list_of([optional(23)])), Ok(()));
    let mut full = list_of([optional(24)]);
    let words = r#"has 1 optional parameters and the strict tools have 24 ("tool" has 24)"#;
    says(Review::FORMAT.check(&full), words);
    full.waive(Limit::OptionalParameters);
    assert_eq!(Review::FORMAT.check(&full), Ok(()));
}

#[test]
#[ignore = "needs the reference material"]
fn a_request_with_a_format_passes_the_script() {
    tool_core_tests::check_request(&json!({
        "model": "claude-opus-5",
        "max_tokens": 1,
        "messages": [],
        "tools": tools![Search],
        "output_config": {"format": Review::FORMAT},
    }));
}
