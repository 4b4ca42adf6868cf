//! A number arrives exactly as it was sent, or not at all.

use std::num::NonZero;

use serde_json::value::RawValue;
use serde_json::{Number, Value, json};
use tool_core::ProblemKind;

use crate::subject::dynamic;

/// Past `u64`, and not a value of `f64`.
const HUGE: &str = "25000000000000000001";

#[test]
fn a_whole_number_with_a_fraction_is_read_exactly() {
    let unsigned = anywhere!(u64);
    unsigned.reads("7247987768168223.0", 7_247_987_768_168_223);
    unsigned.reads("9007199254740991.0", 9_007_199_254_740_991);
    anywhere!(i64).reads("-7247987768168223.0", -7_247_987_768_168_223);
}

#[test]
fn a_whole_number_that_a_float_cannot_hold_is_exact_or_refused() {
    for (text, outcome) in anywhere!(u64).outcomes("9007199254740993.0") {
        assert!(matches!(outcome, Ok(9_007_199_254_740_993) | Err(_)), "{text}: {outcome:?}");
    }
}

#[test]
fn a_float_is_read_as_rust_reads_it() {
    let float = anywhere!(f64);
    for text in ["0.9999999999999999", "7247987768168223.0", "2.638344616030823e-256"] {
        float.reads(text, text.parse().unwrap());
    }
}

#[test]
fn a_huge_integer_is_exact_or_refused() {
    for sent in [HUGE.to_owned(), format!("\"{HUGE}\"")] {
        for (text, outcome) in as_field!(u128).outcomes(&sent) {
            assert!(outcome.iter().all(|number| number.to_string() == HUGE), "{text}: {outcome:?}");
        }
        let checked =
            dynamic(json!({"type": "integer"})).check_json(&format!(r#"{{"value":{sent}}}"#));
        if let Ok(input) = checked {
            assert_eq!(input["value"].to_string(), HUGE);
        }
    }
}

#[test]
fn a_huge_integer_in_raw_json_is_exact_or_refused() {
    let raw = as_field!(Box<RawValue>);
    for sent in [HUGE.to_owned(), format!("[-{HUGE}]"), format!(r#"{{"id":{HUGE}}}"#)] {
        for (_, outcome) in raw.outcomes(&sent) {
            assert!(outcome.iter().all(|raw| raw.get() == sent), "{sent}: {outcome:?}");
        }
    }
    for (_, outcome) in raw.outcomes("[18446744073709551615,0.5]") {
        assert_eq!(outcome.unwrap().get(), "[18446744073709551615,0.5]");
    }
}

#[test]
fn a_huge_number_is_still_a_float() {
    anywhere!(f64).reads(HUGE, 2.5e19);
}

#[test]
fn a_wide_non_zero_integer_takes_what_the_plain_one_does() {
    let non_zero = as_field!(NonZero<i128>);
    let plain = as_field!(i128);
    for number in [1 << 63, i128::from(u64::MAX), i128::from(i64::MIN)] {
        plain.reads(number, number);
        non_zero.reads(number, NonZero::new(number).unwrap());
    }
    non_zero.refuses(0);
}

typed_and_plain! {
    types {
        struct BelowOne(#[schemars(range(max = 0.9999999999999999))] f64);

        struct Probability {
            #[schemars(extend("exclusiveMinimum" = 0, "exclusiveMaximum" = 1))]
            single: Option<f32>,
            #[schemars(extend("exclusiveMaximum" = 1))]
            double: Option<f64>,
        }

        struct Id { #[schemars(with = "i128")] id: Number }

        struct AnyId { #[schemars(extend("type" = "integer"))] id: Value }

        struct Wide {
            #[schemars(range(max = 1000))]
            byte: u8,
            #[schemars(range(min = -1000, max = 100))]
            signed: i8,
            #[schemars(inner(range(max = 100_000)))]
            ports: Vec<u16>,
        }
    }

    #[test]
    fn a_number_at_its_bound_is_taken() {
        let below_one = anywhere!(BelowOne);
        below_one.reads("0.9999999999999999", BelowOne(0.9999999999999999));
        below_one.refuses("1.0").of_kind(ProblemKind::Constraint);
    }

    #[test]
    fn a_number_that_rounds_onto_an_exclusive_bound_is_refused() {
        let probability = anywhere!(Probability);
        probability.refuses(r#"{"single":0.99999999}"#);
        probability.refuses(r#"{"single":1e-60}"#);
        let expected = Probability { single: Some(0.9999), double: Some(0.99999999) };
        probability.reads(r#"{"single":0.9999,"double":0.99999999}"#, expected);
    }

    #[test]
    fn a_huge_integer_is_not_rounded_where_the_schema_says_integer() {
        let number = anywhere!(Id);
        let any = anywhere!(AnyId);
        for sent in [format!(r#"{{"id":{HUGE}}}"#), format!(r#"{{"id":"{HUGE}"}}"#)] {
            for (text, outcome) in number.outcomes(&sent) {
                assert!(outcome.iter().all(|read| read.id.to_string() == HUGE), "{text}");
            }
            for (text, outcome) in any.outcomes(&sent) {
                let digits = outcome.map(|read| read.id.to_string());
                assert!(digits.iter().all(|digits| digits == HUGE), "{text}");
            }
        }
        any.keeps(json!({"id": u64::MAX}));
    }

    #[test]
    fn a_bound_past_the_type_is_sent_as_the_bound_of_the_type() {
        let properties = as_field!(Wide).schema()["properties"].take();
        assert_eq!(properties["byte"]["maximum"], 255);
        assert_eq!(properties["signed"]["minimum"], -128);
        assert_eq!(properties["signed"]["maximum"], 100);
        assert_eq!(properties["ports"]["items"]["maximum"], 65535);
    }
}
