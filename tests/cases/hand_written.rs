//! The schema that is sent rules the calls, whoever wrote it.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tool_core::{Tool, ToolType};

use crate::subject::{schema, try_schema};

/// Declares a type with `ToolType`, beside a schema that the derive cannot see.
macro_rules! with_schema {
    ($name:ident, $schema:tt, $item:item) => {
        #[derive(Debug, PartialEq, Deserialize, Serialize, ToolType)]
        #[tool(allow(undocumented))]
        $item

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

with_schema!(Small, {"type": "integer", "minimum": 0, "maximum": 10}, struct Small(u8););
with_schema!(Code, {"type": "string", "maxLength": 2}, struct Code(String););
with_schema!(Speed, {"type": "string", "enum": ["fast", "slow"]}, enum Speed { Fast, Slow });
with_schema!(
    Restructured,
    {"allOf": [
        {"type": "object", "properties": {"size": {"type": "integer"}}, "required": ["size"]},
        {"properties": {"size": {"maximum": 10}}},
    ]},
    struct Restructured { size: u8 }
);

typed! {
    #[serde(untagged)]
    enum Either<A, B> { First(A), Second(B) }

    #[serde(untagged)]
    enum Limit { Count(Small), Off(bool) }

    #[serde(untagged)]
    enum Region { Country { code: Code }, Everywhere(bool) }
}

#[test]
fn a_bound_in_a_hand_written_schema_holds() {
    let small = anywhere!(Small);
    small.refuses(json!(50));
    small.keeps(json!(10));
}

#[test]
fn a_bound_in_a_hand_written_schema_holds_inside_an_untagged_enum() {
    let limit = anywhere!(Limit);
    limit.refuses(json!(50));
    limit.keeps(json!(10));
    limit.keeps(json!(false));

    let region = anywhere!(Region);
    region.refuses(json!({"code": "NOR"}));
    region.keeps(json!({"code": "NO"}));

    anywhere!(Either<bool, Vec<Small>>).refuses(json!([1, 50]));
}

/// A minor release of schemars may write the same facts in another structure.
#[test]
fn a_schema_of_an_unexpected_structure_skips_no_rule() {
    let restructured = anywhere!(Restructured);
    restructured.refuses(json!({"size": 50}));
    if restructured.is_defined() {
        assert!(!jsonschema::is_valid(&restructured.schema(), &json!({"size": 50})));
        restructured.keeps(json!({"size": 10}));
    }
}

#[test]
fn an_example_that_the_real_schema_refuses_is_never_sent() {
    tool! {
        #[tool(example = {"speed": "Fast"})]
        struct OtherNames { speed: Speed }

        #[tool(example = {"speeds": [["Slow"]]})]
        struct OtherNamesInAList { speeds: Vec<Vec<Speed>> }

        #[tool(example = {"limit": 50})]
        struct PastTheBound { limit: Limit }

        #[tool(example = {"size": 5})]
        struct Fitting { size: Small }
    }
    try_schema::<OtherNames>().unwrap_err();
    try_schema::<OtherNamesInAList>().unwrap_err();
    try_schema::<PastTheBound>().unwrap_err();
    assert_eq!(json!(Fitting::DEFINITION)["input_examples"], json!([{"size": 5}]));
}

/// Gives a higher bound each time that it is asked.
fn rising(_: &mut SchemaGenerator) -> Schema {
    static MAXIMUM: AtomicU64 = AtomicU64::new(10);
    json_schema!({"type": "integer", "maximum": MAXIMUM.fetch_add(10, Ordering::Relaxed)})
}

#[track_caller]
fn assert_the_bound_sent_is_enforced<T: Tool>() {
    let maximum = schema::<T>()["properties"]["size"]["maximum"].as_u64().unwrap();
    assert!(T::from_value(&json!({"size": maximum})).is_ok(), "{maximum} is refused");
    assert!(T::from_value(&json!({"size": maximum + 1})).is_err(), "over {maximum} is taken");
    let listed = T::DEFINITION.to_mcp().unwrap();
    assert_eq!(listed["inputSchema"]["properties"]["size"]["maximum"], maximum);
}

#[test]
fn a_schema_that_changes_is_built_once() {
    plain! { struct Part { #[schemars(schema_with = "rising")] size: u64 } }
    tool! {
        struct SentFirst { #[schemars(schema_with = "rising")] size: u64 }

        struct CalledFirst { #[schemars(schema_with = "rising")] size: u64 }

        struct InAPlainType { #[serde(flatten)] part: Part }
    }
    assert_the_bound_sent_is_enforced::<SentFirst>();
    CalledFirst::from_json(r#"{"size": 1}"#).unwrap();
    assert_the_bound_sent_is_enforced::<CalledFirst>();
    assert_the_bound_sent_is_enforced::<InAPlainType>();
}

typed_and_plain! {
    types {
        struct Narrowed {
            #[serde(default)]
            #[schemars(schema_with = "String::json_schema")]
            filter: Option<Value>,
            #[serde(default)]
            #[schemars(with = "u8")]
            count: u64,
        }
    }

    #[test]
    fn a_schema_narrower_than_its_type_rules() {
        let narrowed = anywhere!(Narrowed);
        narrowed.keeps(json!({"filter": "open", "count": 255}));
        narrowed.keeps(json!({"filter": r#"{"state": "open"}"#, "count": 0}));
        narrowed.refuses(json!({"filter": {"state": "open"}})).saying("string");
        narrowed.refuses(json!({"count": 256})).saying("255");
    }
}

#[test]
fn a_hole_changes_no_other_field_of_a_strict_tool() {
    typed! { struct Empty {} }
    plain! { struct Point { x: u8 } }
    tool! {
        #[tool(strict)]
        struct Without { empty: Empty, list: Vec<Empty>, size: Option<u8> }

        #[tool(strict)]
        struct With {
            empty: Empty,
            list: Vec<Empty>,
            size: Option<u8>,
            #[tool(check_at_runtime)]
            point: Option<Point>,
        }
    }
    for key in ["empty", "list", "size"] {
        let expected = schema::<Without>()["properties"][key].to_string();
        assert_eq!(schema::<With>()["properties"][key].to_string(), expected);
    }
    With::from_json(r#"{"empty": {}, "list": [{}], "point": {"x": 1}}"#).unwrap();
    let unknown = r#"{"empty": {"a": 1}, "list": []}"#;
    assert_eq!(With::from_json(unknown).unwrap_err(), Without::from_json(unknown).unwrap_err());
}
