//! Integers at or past 2^53, which the API cannot read.

use super::*;

const LARGE: u64 = 1 << 53;

#[test]
fn fixed_values_move_into_the_description_and_are_enforced() {
    Parameter::new(json!({"enum": [1, LARGE], "description": "The guild"}))
        .sends(
            json!({"type": "integer", "description": "The guild\n\nOne of 1, 9007199254740992."}),
        )
        .takes(json!([1, LARGE]))
        .refuses(json!([2, LARGE + 1]));
    Parameter::new(json!({"const": {"id": i64::MIN}}))
        .sends(json!({"description": "Must be {\"id\":-9223372036854775808}."}))
        .takes(json!([{"id": i64::MIN}]))
        .refuses(json!([{"id": i64::MIN + 1}]));
    Parameter::new(json!({"enum": [LARGE - 1]})).sends(json!({"enum": [LARGE - 1]}));
}

#[test]
fn any_other_keyword_is_left_out() {
    Parameter::new(json!({"default": [LARGE], "examples": [1, {"a": LARGE}], "example": LARGE}))
        .sends(json!({"examples": [1]}));
    Parameter::new(json!({"maxLength": i64::MAX, "examples": [LARGE], "multipleOf": LARGE}))
        .sends(json!({}))
        .takes(json!([LARGE * 2]))
        .refuses(json!([3]));
}

#[test]
fn leaving_one_out_never_forbids_a_valid_value() {
    for large in [json!({"const": LARGE}), json!({"minimum": LARGE})] {
        Parameter::new(json!({"not": large})).takes(json!([1])).refuses(json!([LARGE]));
        Parameter::new(json!({"if": large, "then": false}))
            .takes(json!([1]))
            .refuses(json!([LARGE]));
        Parameter::new(json!({"oneOf": [large, {"maximum": 5}]}))
            .takes(json!([1, LARGE]))
            .refuses(json!([6]));
        Parameter::new(json!({"contains": large, "maxContains": 1}))
            .takes(json!([[1, LARGE]]))
            .refuses(json!([[LARGE, LARGE]]));
    }
}
