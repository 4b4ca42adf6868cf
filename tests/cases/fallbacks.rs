//! What serde does next, once the user's code has refused the variant that fits; and right calls
//! that a second reading must not harm.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use crate::branch::{Branch, NO_SPACES};

/// It trusts the schema's length.
fn swapped<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let pair = Vec::<u8>::deserialize(deserializer)?;
    Ok(vec![pair[1], pair[0]])
}

typed_and_plain! {
    types {
        #[serde(untagged)]
        enum ShortFirst {
            Branch { name: Branch },
            Short { #[schemars(length(max = 3))] name: String },
            Any { name: String },
        }

        #[serde(untagged)]
        enum ShortLast {
            Branch { name: Branch },
            Any { name: String },
            Short { #[schemars(length(max = 3))] name: String },
        }

        #[serde(untagged)]
        enum Name { Branch { name: Branch }, Short { #[schemars(length(max = 3))] name: String } }

        struct FlatName { id: u8, #[serde(flatten)] name: Name }

        enum Size { Width(#[schemars(range(max = 10))] u8), Height(u8) }

        enum Place { Row(u8), Column(u8) }

        struct TwoOptions {
            #[serde(flatten)]
            size: Option<Size>,
            #[serde(flatten)]
            place: Option<Place>,
        }

        struct Point { x: u8, y: Option<u8> }

        struct Line { ends: [Point; 2] }

        struct Sized { id: u8, #[serde(flatten)] size: Option<Size> }

        #[serde(untagged)]
        enum Maybe<T> { Full { id: u8, part: T }, Bare { id: u8 } }

        struct Pair {
            #[serde(deserialize_with = "swapped")]
            #[schemars(length(equal = 2))]
            pair: Vec<u8>,
            beside: Maybe<Branch>,
        }
    }

    #[test]
    fn a_later_variant_is_held_to_its_constraints() {
        anywhere!(ShortFirst).refuses(json!({"name": "a b c"})).saying(NO_SPACES);
        anywhere!(ShortFirst).keeps(json!({"name": "a b"}));
        anywhere!(ShortLast).keeps(json!({"name": "a b c"}));
        anywhere!(FlatName).refuses(json!({"id": 1, "name": "a b c"})).saying(NO_SPACES);
        anywhere!(FlatName).keeps(json!({"id": 1, "name": "a b"}));
    }

    #[test]
    fn each_of_two_flattened_options_is_checked() {
        let options = anywhere!(TwoOptions);
        options.refuses(json!({"Width": 50})).saying("10");
        options.refuses(json!({"Height": 300})).saying("255");
        options.refuses(json!({"Width": 1, "Height": 1}));
        options.keeps(json!({"Width": 1, "Row": 2}));
        options.keeps(json!({}));
    }

    #[test]
    fn a_list_of_fixed_length_is_read_beside_a_fallback() {
        let ends = json!([{"x": 1, "y": 2}, {"x": 3, "y": 4}]);
        anywhere!(Maybe<Line>).keeps(json!({"id": 1, "part": {"ends": ends}}));
    }

    #[test]
    fn an_absent_flattened_option_is_read_beside_a_fallback() {
        anywhere!(Maybe<Sized>).keeps(json!({"id": 1, "part": {"id": 2}}));
    }

    #[test]
    fn own_code_is_given_no_list_that_its_schema_refuses() {
        let expected = Pair { pair: vec![2, 1], beside: Maybe::Bare { id: 1 } };
        anywhere!(Pair).reads(json!({"pair": [1, 2], "beside": {"id": 1}}), expected);
    }
}

typed! {
    struct Account { #[serde(default)] #[schemars(skip)] is_admin: bool, name: Option<String> }

    // The compiler cannot see into `T`.
    struct WithExtras<T> {
        #[serde(flatten)]
        known: T,
        #[serde(flatten)]
        extras: BTreeMap<String, Value>,
    }

    struct WithPlainAccount {
        #[serde(flatten)]
        known: PlainAccount,
        #[serde(flatten)]
        extras: BTreeMap<String, Value>,
    }
}

plain! {
    struct PlainAccount { #[serde(default)] #[schemars(skip)] is_admin: bool, name: Option<String> }
}

#[test]
fn a_flattened_map_opens_no_way_to_a_sibling_s_hidden_field() {
    as_field!(WithExtras<Account>).refuses(json!({"is_admin": true})).saying("serde(skip)");
    as_field!(WithPlainAccount).refuses(json!({"is_admin": true})).saying("is_admin");
    let known = PlainAccount { is_admin: false, name: None };
    let extras = BTreeMap::from([("team".into(), "a".into())]);
    as_field!(WithPlainAccount).reads(json!({"team": "a"}), WithPlainAccount { known, extras });
}

#[test]
fn a_key_that_is_held_as_bytes_is_not_sent() {
    fn key() -> Vec<u8> {
        b"secret".to_vec()
    }
    fn colour() -> [u8; 3] {
        [255, 0, 0]
    }
    tool! {
        struct Input {
            #[serde(default = "key")]
            key: Vec<u8>,
            #[serde(default = "colour")]
            colour: [u8; 3],
        }
    }
    let properties = &crate::subject::schema::<Input>()["properties"];
    assert_eq!(properties["key"].get("default"), None);
    assert_eq!(properties["colour"]["default"], json!([255, 0, 0]));
}

#[test]
fn a_number_out_of_range_is_told_so() {
    as_field!(BTreeMap<i32, u8>).refuses(json!({"99999999999": 1})).saying("at most 2147483647");
    as_field!(i64).refuses("-9223372036854775809").saying("from -9223372036854775808 to");
}

#[test]
fn a_flattened_option_inside_another_may_be_absent() {
    typed! {
        struct Outer { #[serde(flatten)] middle: Option<Middle> }
        struct Middle { depth: u8, #[serde(flatten)] inner: Option<Inner> }
        struct Inner { branch: Branch }
    }
    anywhere!(Outer).keeps(json!({"depth": 1}));
}
