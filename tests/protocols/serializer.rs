//! A client's type is read as the JSON that serde_json would write for it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tool_core::{Protocol, ProtocolError, ToolUse, Toolbox};

use crate::{Call, assert_says};

#[derive(Serialize)]
struct Block<T> {
    id: &'static str,
    name: &'static str,
    input: T,
}

fn read(input: impl Serialize) -> Result<ToolUse, ProtocolError> {
    ToolUse::read(Protocol::Anthropic, &Block { id: "toolu_1", name: "get_weather", input })
}

#[track_caller]
fn assert_as_serde_json(input: impl Serialize) {
    let expected: Value = serde_json::from_str(&serde_json::to_string(&input).unwrap()).unwrap();
    assert_eq!(read(input).unwrap().input().to_string(), expected.to_string());
}

#[test]
fn every_form_of_serdes_data_model_is_read() {
    #[derive(Serialize)]
    struct Unit;
    #[derive(Serialize)]
    struct Newtype(u8);
    #[derive(Serialize)]
    struct Pair(u8, char);
    #[derive(Serialize)]
    enum Variant {
        Unit,
        Newtype(Newtype),
        Tuple(i8, Pair),
        Struct { inner: Box<Variant>, after: Unit },
    }
    let tuple = Box::new(Variant::Tuple(-1, Pair(2, 'é')));
    assert_as_serde_json([
        Variant::Unit,
        Variant::Struct { inner: tuple, after: Unit },
        Variant::Newtype(Newtype(7)),
    ]);
    assert_as_serde_json((
        true,
        None::<u8>,
        Some(0.1f32),
        1e300,
        u64::MAX,
        i64::MIN,
        7u128,
        -7i128,
    ));
    assert_as_serde_json((BTreeMap::from([(7, "a")]), BTreeMap::from([(true, "b")]), c"bytes"));
    assert_as_serde_json(json!({"z": [[], {}, 1.5], "a": {"b": "x".repeat(100_000)}}));
}

#[test]
fn raw_json_keeps_a_repeated_key() {
    let raw = |text: &str| RawValue::from_string(text.into()).unwrap();
    assert_as_serde_json((raw(r#"{"a": [1, 2]}"#), "after"));
    let call = read(raw(r#"{"place": "a", "place": "b"}"#)).unwrap();
    assert_says(Call::from_call(&call), "twice");
}

#[test]
fn what_json_cannot_hold_is_an_error() {
    assert_says(read([f64::NAN]), "out of range");
    assert_says(read([f32::INFINITY]), "out of range");
    assert_says(read(BTreeMap::from([([1], 2)])), "a key must be a string");
}
