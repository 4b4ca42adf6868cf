//! What is taken out of schemars' schema, and what must stay.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use tool_core::Tool;

use crate::{accept, keys, property, refuse, schema};

#[test]
fn the_weather_tool_reads_as_if_written_by_hand() {
    tool! {
        #[tool(example = {"location": "San Francisco, CA", "unit": "fahrenheit"})]
        struct GetWeather {
            /// The city and state, e.g. San Francisco, CA
            location: String,
            /// The unit of temperature
            unit: Option<Unit>,
        }
        #[serde(rename_all = "lowercase")]
        enum Unit { Celsius, Fahrenheit }
    }
    let expected = concat!(
        r#"{"type":"object","properties":{"location":{"type":"string","description":"The city "#,
        r#"and state, e.g. San Francisco, CA"},"unit":{"type":"string","enum":["celsius","#,
        r#""fahrenheit"],"description":"The unit of temperature"}},"required":["location"]}"#,
    );
    assert_eq!(schema::<GetWeather>().to_string(), expected);
    assert_eq!(expected.len(), 241);
}

#[test]
fn names_and_data_are_not_taken_for_keywords() {
    fn data() -> Value {
        json!({"$schema": null, "format": "uint32", "title": "x"})
    }
    tool! {
        struct Input {
            title: String,
            format: String,
            pattern: String,
            minimum: u64,
            r#type: String,
            default: Option<bool>,
            #[serde(default = "data")]
            #[tool(show_default)]
            properties: Value,
        }
    }
    let names = ["title", "format", "pattern", "minimum", "type", "default", "properties"];
    assert_eq!(keys(&schema::<Input>()["properties"]), names);
    assert_eq!(property::<Input>("properties"), json!({"default": data()}));
}

#[test]
fn a_tool_with_no_arguments_has_empty_properties() {
    tool! { struct Ping; }
    tool! { struct Braces {} }
    assert_eq!(schema::<Ping>(), json!({"type": "object", "properties": {}}));
    assert_eq!(schema::<Braces>(), schema::<Ping>());
    Ping::from_json("{}").unwrap();
    refuse::<Ping>(json!({"a": 1}), "unknown key");
}

#[test]
fn a_wrapper_has_the_inner_object_at_its_root() {
    tool! {
        struct Outer(Inner);
        /// Says nothing that the tool does not
        struct Inner { on: bool }
    }
    tool! { #[serde(transparent)] struct Transparent { inner: Inner } }
    let on = json!({"type": "boolean"});
    let expected = json!({"type": "object", "properties": {"on": on}, "required": ["on"]});
    assert_eq!(schema::<Outer>(), expected);
    assert_eq!(schema::<Transparent>(), expected);
    assert!(accept::<Outer>(json!({"on": true})).0.on);
}

#[test]
fn keys_may_have_hyphens_and_dots() {
    tool! { struct Grep { #[serde(rename = "-A")] after: u8, #[serde(rename = "a.b")] path: u8 } }
    assert_eq!(keys(&schema::<Grep>()["properties"]), ["-A", "a.b"]);
}

#[test]
fn types_of_one_name_keep_their_own_schemas() {
    mod v1 {
        tool! { struct Holder {} pub enum Kind { Old } }
    }
    mod v2 {
        tool! { struct Holder {} pub enum Kind { New } }
    }
    tool! {
        #[tool(example = {"old": "Old", "new": "New"})]
        struct Input { old: v1::Kind, new: v2::Kind }
    }
    assert_eq!(property::<Input>("old")["enum"], json!(["Old"]));
    assert_eq!(property::<Input>("new")["enum"], json!(["New"]));
}

#[test]
fn an_option_is_optional_however_it_is_spelt() {
    type Id = Option<u8>;
    tool! {
        #[tool(example = {"boxed": 1})]
        struct Input { alias: Id, path: core::option::Option<u8>, boxed: Box<Option<u8>> }
    }
    let byte = json!({"type": "integer", "minimum": 0, "maximum": 255});
    let properties = json!({"alias": byte, "path": byte, "boxed": byte});
    assert_eq!(schema::<Input>(), json!({"type": "object", "properties": properties}));
}

#[test]
fn widths_and_huge_bounds_are_enforced_and_not_sent() {
    tool! {
        struct Input {
            count: Option<u32>,
            ratio: Option<f32>,
            #[schemars(range(min = -9_007_199_254_740_992i64, max = 9_007_199_254_740_991i64))]
            wide: Option<i64>,
        }
    }
    assert_eq!(property::<Input>("count"), json!({"type": "integer", "minimum": 0}));
    assert_eq!(property::<Input>("ratio"), json!({"type": "number"}));
    assert_eq!(property::<Input>("wide"), json!({"type": "integer", "maximum": (1u64 << 53) - 1}));
    accept::<Input>(json!({"wide": -(1i64 << 53)}));
    refuse::<Input>(json!({"wide": -(1i64 << 53) - 1}), "from -9007199254740992");
    refuse::<Input>(json!({"count": 1u64 << 32}), "at most 4294967295");
}

#[test]
fn a_default_is_sent_unless_it_is_null_or_hidden() {
    fn fifty() -> u32 {
        50
    }
    fn token() -> String {
        "secret".into()
    }
    tool! {
        struct Input {
            #[serde(default = "fifty")]
            page: u32,
            #[serde(default)]
            note: Option<String>,
            #[serde(default = "token")]
            #[tool(hide_default)]
            token: String,
            nested: Option<BTreeMap<Side, Login>>,
        }
        struct Login { #[serde(default = "token")] #[tool(hide_default)] token: String }
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        enum Side { Left, Right }
    }
    assert_eq!(property::<Input>("page"), json!({"type": "integer", "minimum": 0, "default": 50}));
    assert_eq!(property::<Input>("note"), json!({"type": "string"}));
    assert!(!schema::<Input>().to_string().contains("secret"));
    assert_eq!(accept::<Input>(json!({})).token, "secret");
}

#[test]
fn a_hidden_default_is_not_in_the_default_of_an_outer_field() {
    fn token() -> String {
        "secret".into()
    }
    impl Default for Login {
        fn default() -> Self {
            Login { token: token(), tries: 3 }
        }
    }
    tool! {
        struct Input { #[serde(default)] login: Login }
        #[derive(Serialize)]
        struct Login { #[serde(default = "token")] #[tool(hide_default)] token: String, tries: u8 }
    }
    assert!(!schema::<Input>().to_string().contains("secret"));
}

#[test]
fn a_default_that_cannot_be_hidden_is_never_sent() {
    tool! {
        struct Input { #[schemars(extend("minProperties" = 1))] login: Login }
        struct Login { #[serde(default)] #[tool(hide_default)] token: String }
    }
    crate::contains(&crate::unusable::<Input>(), "at `login`: at `token`: `hide_default` cannot");

    tool! {
        struct Keyed { logins: BTreeMap<Key, Login> }
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        #[schemars(extend("minLength" = 1))]
        struct Key(String);
    }
    crate::contains(&crate::unusable::<Keyed>(), "at `logins`: `hide_default`");

    tool! { struct Advised { #[serde(default)] #[schemars(skip_serializing)] token: String } }
    assert_eq!(property::<Advised>("token"), json!({"type": "string", "writeOnly": true}));
}

#[test]
fn hashed_defaults_have_one_order() {
    fn set() -> HashSet<char> {
        ('a'..='h').collect()
    }
    fn map() -> HashMap<char, HashSet<char>> {
        ('a'..='h').map(|key| (key, set())).collect()
    }
    tool! {
        #[tool(show_default)]
        struct Input {
            #[serde(default = "map")]
            map: HashMap<char, HashSet<char>>,
            #[serde(default = "list")]
            list: Vec<u8>,
        }
    }
    fn list() -> Vec<u8> {
        vec![2, 1]
    }
    let (default, sorted) =
        (&property::<Input>("map")["default"], ["a", "b", "c", "d", "e", "f", "g", "h"]);
    assert_eq!(keys(default), sorted);
    assert_eq!(default["c"], json!(sorted));
    assert_eq!(property::<Input>("list")["default"], json!([2, 1]));
}

#[test]
fn null_stays_where_it_differs_from_absent() {
    fn ten() -> Option<i32> {
        Some(10)
    }
    fn present<'de, D, T>(from: D) -> Result<Option<T>, D::Error>
    where
        D: Deserializer<'de>,
        T: Deserialize<'de>,
    {
        T::deserialize(from).map(Some)
    }
    tool! {
        #[tool(example = {"limit": null, "patch": null, "described": null, "items": [null]})]
        struct Input {
            #[serde(default = "ten")]
            limit: Option<i32>,
            #[serde(default, deserialize_with = "present")]
            patch: Option<Option<i32>>,
            #[serde(default, deserialize_with = "present")]
            #[schemars(with = "Option<i32>")]
            described: Option<Option<i32>>,
            items: Option<Vec<Option<i32>>>,
        }
    }
    let nullable = json!(["integer", "null"]);
    assert_eq!(property::<Input>("limit"), json!({"type": nullable, "default": 10}));
    assert_eq!(property::<Input>("patch"), json!({"type": nullable}));
    assert_eq!(property::<Input>("described"), json!({"type": nullable}));
    assert_eq!(property::<Input>("items"), json!({"type": "array", "items": {"type": nullable}}));
    let (absent, null): (Input, Input) =
        (accept(json!({})), accept(json!({"limit": null, "patch": null})));
    assert_eq!((absent.limit, absent.patch), (Some(10), None));
    assert_eq!((null.limit, null.patch), (None, Some(None)));
}

#[test]
fn an_untyped_value_is_an_empty_schema() {
    tool! { struct Input { any: Value, list: Vec<Value> } }
    assert_eq!(property::<Input>("any"), json!({}));
    assert_eq!(property::<Input>("list"), json!({"type": "array", "items": {}}));
}

#[test]
fn documented_variants_are_one_enum_in_declared_order() {
    tool! {
        struct Input {
            /// How urgent it is
            level: Option<Level>,
        }
        /// A level
        enum Level {
            /// Next week,
            /// or later
            Low,
            Middle,
            /// Today
            High,
        }
    }
    let docs = "How urgent it is\n\nA level\n\n- `Low`: Next week,\n  or later\n- `High`: Today";
    assert_eq!(
        property::<Input>("level"),
        json!({"type": "string", "enum": ["Low", "Middle", "High"], "description": docs}),
    );
}

#[test]
fn one_of_becomes_any_of_only_where_that_means_the_same() {
    tool! {
        struct Input { tagged: Tagged, keyed: Keyed, open: Result<bool, String> }
        #[serde(tag = "type")]
        enum Tagged { A { a: bool }, B }
        enum Keyed { A(bool), B(bool), #[deprecated] C, D }
    }
    assert_eq!(keys(&property::<Input>("tagged")), ["anyOf"]);
    assert_eq!(keys(&property::<Input>("keyed")), ["anyOf"]);
    assert_eq!(keys(&property::<Input>("open")), ["oneOf"]);
}
