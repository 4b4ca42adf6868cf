//! A slip is repaired only if it has one meaning.

use serde_json::json;

use crate::subject::dynamic;

typed_and_plain! {
    types {
        enum Power { #[serde(rename = "MW")] Megawatt, #[serde(rename = "kWh")] KilowattHour }

        enum Flag { #[serde(rename = "-D")] Force, #[serde(rename = "--all")] All }

        #[serde(rename_all = "lowercase")]
        enum Unit { Celsius, Day }

        struct Count { count: u32 }
    }

    #[test]
    fn the_case_of_a_short_value_is_not_repaired() {
        let power = anywhere!(Power);
        for sent in ["mW", "mw", "Mw"] {
            power.refuses(json!(sent)).saying("MW");
        }
        anywhere!(Flag).refuses(json!("-d")).saying("-D");
    }

    #[test]
    fn mixed_case_is_not_repaired() {
        anywhere!(Unit).refuses(json!("celSius"));
        anywhere!(Power).refuses(json!("kwH"));
    }

    #[test]
    fn a_word_in_lower_upper_or_title_case_is_repaired() {
        let unit = anywhere!(Unit);
        unit.reads(json!("Celsius"), Unit::Celsius);
        unit.reads(json!("CELSIUS"), Unit::Celsius);
        unit.reads(json!("DAY"), Unit::Day);
        anywhere!(Power).reads(json!("kwh"), Power::KilowattHour);
    }

    /// In much of the world, `1.000` is a thousand.
    #[test]
    fn only_plain_digits_are_repaired_into_an_integer() {
        let count = anywhere!(Count);
        for sent in ["1.000", "1e3", "12.000", "1E3", "1,000"] {
            count.refuses(json!({"count": sent})).saying("integer");
        }
        count.reads(json!({"count": "1000"}), Count { count: 1000 });
        count.reads(json!({"count": 12.0}), Count { count: 12 });
    }
}

#[test]
fn a_dynamic_tool_has_the_same_repairs() {
    let unit = dynamic(json!({"type": "string", "enum": ["MW", "joule"]}));
    unit.check(&json!({"value": "mW"})).unwrap_err();
    assert_eq!(unit.check(&json!({"value": "Joule"})), Ok(json!({"value": "joule"})));

    let count = dynamic(json!({"type": "integer"}));
    count.check(&json!({"value": "1.000"})).unwrap_err();
    assert_eq!(count.check(&json!({"value": "-12"})), Ok(json!({"value": -12})));
}

#[test]
fn a_quoted_fraction_is_still_repaired_into_a_float() {
    anywhere!(f64).reads(json!("0.25"), 0.25);
}
