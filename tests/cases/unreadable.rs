//! Types of which serde cannot read what the schema asks for, or would read it twice.
//!
//! These types are plain. With `ToolType`, the compiler sees the mistake.

use std::collections::BTreeMap;

use serde_json::{Value, json};

type ByLine = BTreeMap<u32, String>;

plain! {
    #[serde(tag = "action")]
    enum Action { Stop, Start { name: String } }

    #[serde(tag = "action")]
    enum Launch { Stop, Start { name: String, port: Option<u16> } }

    struct Owner { name: String }

    struct MapAfterStruct {
        #[serde(flatten)]
        owner: Owner,
        #[serde(flatten)]
        labels: BTreeMap<String, String>,
    }

    enum SkippedContent { Version(#[serde(skip)] u32) }

    struct DefaultInSchema { #[schemars(default)] limit: u8 }

    struct OptionInSchema { #[schemars(with = "Option<u8>")] limit: u8 }

    #[serde(deny_unknown_fields)]
    struct ClosedBesideEnum { id: u8, #[serde(flatten)] action: Action }

    #[serde(tag = "action")]
    enum IntegerKeys { Edit { lines: ByLine } }

    #[serde(tag = "action")]
    enum WideInteger { Pay { amount: u128 } }

    struct Password { #[schemars(regex(pattern = r"^(?=.*\d).+$"))] password: String }
}

// With parts that the compiler can see, these do not compile.
typed! {
    struct MapAfterEnum {
        #[serde(flatten)]
        action: Launch,
        #[serde(flatten)]
        labels: BTreeMap<String, String>,
    }

    struct MapBeforeStruct {
        #[serde(flatten)]
        labels: BTreeMap<String, Value>,
        #[serde(flatten)]
        owner: Owner,
    }
}

#[test]
fn a_flattened_map_is_not_given_the_keys_of_its_siblings() {
    anywhere!(MapAfterEnum).refuses(json!({"action": "Start", "name": "a", "team": "b"}));
    anywhere!(MapBeforeStruct).refuses(json!({"name": "a", "team": "b"}));
}

#[test]
fn a_flattened_map_after_a_struct_gets_the_rest() {
    let owner = Owner { name: "a".into() };
    let labels = BTreeMap::from([("team".into(), "b".into())]);
    let expected = MapAfterStruct { owner, labels };
    anywhere!(MapAfterStruct).reads(json!({"name": "a", "team": "b"}), expected);
}

#[test]
fn the_skipped_content_of_a_variant_is_not_dropped() {
    anywhere!(SkippedContent).refuses(json!({"Version": 2}));
}

#[test]
fn a_field_that_only_the_schema_makes_optional_is_named() {
    anywhere!(DefaultInSchema).refuses(json!({})).saying("limit");
    anywhere!(OptionInSchema).refuses(json!({})).saying("limit");
}

#[test]
fn a_type_that_no_call_can_fit_is_refused() {
    as_field!(ClosedBesideEnum).refuses(json!({"id": 1, "action": "Stop"}));
    as_field!(IntegerKeys).refuses(json!({"action": "Edit", "lines": {"1": "a"}}));
    as_field!(WideInteger).refuses(json!({"action": "Pay", "amount": 1}));
}

#[test]
fn integer_keys_and_wide_integers_work_outside_a_tag() {
    as_field!(ByLine).keeps(json!({"1": "a"}));
    as_field!(u128).keeps(json!(1));
}

#[test]
fn a_pattern_that_cannot_be_enforced_lets_no_wrong_value_through() {
    anywhere!(Password).refuses(json!({"password": "no digit"}));
}

#[test]
fn a_flattened_map_after_a_plain_externally_tagged_enum_gets_the_rest() {
    plain! { enum Target { Branch(String), Latest } }
    typed! {
        struct Required {
            #[serde(flatten)]
            target: Target,
            #[serde(flatten)]
            labels: BTreeMap<String, String>,
        }

        struct Optional {
            #[serde(flatten)]
            target: Option<Target>,
            #[serde(flatten)]
            labels: BTreeMap<String, String>,
        }
    }
    let call = json!({"Branch": "main", "team": "a"});
    as_field!(Required).keeps(call.clone());
    as_field!(Optional).keeps(call);
}

#[test]
fn a_closed_struct_is_checked_against_its_plain_flattened_parts() {
    typed! {
        #[serde(deny_unknown_fields)]
        struct BesideEnum { id: u8, #[serde(flatten)] launch: Launch }

        #[serde(deny_unknown_fields)]
        struct BesideStruct { id: u8, #[serde(flatten)] owner: Owner }
    }
    assert!(!as_field!(BesideEnum).is_defined());
    as_field!(BesideStruct).keeps(json!({"id": 1, "name": "a"}));
}
