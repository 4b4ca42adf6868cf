//! Input that arrives as text, perhaps not all of it.

use serde_json::{Value, json};
use tool_core::{ProblemKind, Tool, ToolUse};

use crate::kind;

tool! {
    struct Write { text: Option<String>, more: Option<Value> }
}

const WHOLE: &str = r#"{"text": "é\n\ud83e\udd80\/", "more": [-1.5e+3, true, null, {"a": false}]}"#;

fn placeholder() -> ToolUse {
    serde_json::from_str(r#"{"type": "tool_use", "input": {}, "id": "a", "name": "write"}"#)
        .unwrap()
}

#[test]
fn text_that_is_cut_anywhere_is_never_completed() {
    for (end, _) in WHOLE.char_indices().skip(1) {
        assert_eq!(kind::<Write>(&WHOLE[..end]), Some(ProblemKind::CutOff), "{}", &WHOLE[..end]);
        let error = placeholder().with_input(&WHOLE[..end]).unwrap_err();
        assert!(error.to_string().contains("cut off"));
    }
    assert_eq!(Write::from_json(WHOLE).unwrap().text.unwrap(), "é\n🦀/");
}

#[test]
fn nothing_may_follow_the_input() {
    assert_eq!(kind::<Write>("{}{}"), Some(ProblemKind::Syntax));
}

#[test]
fn a_byte_order_mark_and_line_ends_make_no_difference() {
    let saved = format!("\u{feff}{}\r\n", WHOLE.replace(", ", ",\r\n\t"));
    assert_eq!(json!(Write::from_json(&saved).unwrap()), json!(Write::from_json(WHOLE).unwrap()));
}

#[test]
fn joined_fragments_take_the_place_of_the_placeholder() {
    let input: Value = WHOLE.parse().unwrap();
    let call = placeholder().with_input(WHOLE).unwrap();
    assert_eq!((call.id(), call.name()), ("a", "write"));
    assert_eq!(call.input()["text"], input["text"]);
    assert_eq!(call.input()["more"][0].as_f64(), Some(-1500.0));
}

#[test]
fn the_input_of_a_block_stays_an_object() {
    for nothing in ["", "null", r#""""#] {
        assert_eq!(placeholder().with_input(nothing).unwrap().input(), json!({}));
    }
    let error = placeholder().with_input("[1]").unwrap_err();
    assert_eq!(error.to_string(), "invalid input: expected an object");
}
