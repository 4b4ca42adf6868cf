//! A `deserialize_with` decides which JSON types it takes, and constraints still hold.

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};
use serde_json::{Value, json};

use crate::{parsed, refused};

fn through<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
    change: fn(Value) -> Value,
) -> Result<T, D::Error> {
    serde_json::from_value(change(Value::deserialize(deserializer)?)).map_err(Error::custom)
}

/// Takes `"90"` and `"90s"`.
fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    through(deserializer, |value| match value.as_str() {
        Some(text) => json!(text.trim_end_matches('s').parse::<u32>().ok()),
        None => value,
    })
}

fn octal<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    through(deserializer, |value| match value.as_str() {
        Some(text) => json!(u32::from_str_radix(text, 8).ok()),
        None => value,
    })
}

fn one_or_many<'de, D: Deserializer<'de>, T: DeserializeOwned>(it: D) -> Result<Vec<T>, D::Error> {
    through(it, |value| if value.is_array() { value } else { json!([value]) })
}

fn maybe_text<'de, D: Deserializer<'de>, T: DeserializeOwned>(it: D) -> Result<T, D::Error> {
    through(it, |value| value.as_str().and_then(|text| text.parse().ok()).unwrap_or(value))
}

/// Takes a struct's first field in place of the struct.
fn shorthand<'de, D: Deserializer<'de>, T: DeserializeOwned>(it: D) -> Result<T, D::Error> {
    through(it, |value| if value.is_object() { value } else { json!([value]) })
}

fn plain<'de, D: Deserializer<'de>, T: Deserialize<'de>>(it: D) -> Result<T, D::Error> {
    T::deserialize(it)
}

fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(it: D) -> Result<Option<T>, D::Error> {
    T::deserialize(it).map(Some)
}

/// Reads `null` and `""` as the type's default.
fn or_empty<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    it: D,
) -> Result<T, D::Error> {
    match Value::deserialize(it)? {
        value if value.is_null() || value == "" => Ok(T::default()),
        value => serde_json::from_value(value).map_err(Error::custom),
    }
}

part! {
    struct Item { #[schemars(range(max = 5))] level: u8 }

    struct User { name: String, #[serde(default)] deputies: Vec<User> }

    #[serde(tag = "kind")]
    enum Step {
        Chmod {
            #[serde(deserialize_with = "octal")]
            mode: u32,
            #[serde(default, deserialize_with = "plain")]
            depth: u8,
        },
    }
}

tool! {
    #[derive(Default)]
    #[serde(default)]
    struct Run {
        #[serde(deserialize_with = "seconds")]
        wait: u32,
        #[serde(deserialize_with = "seconds")]
        #[schemars(range(max = 60))]
        timeout: u32,
        #[serde(deserialize_with = "octal")]
        mode: u32,
        #[serde(deserialize_with = "plain")]
        jobs: u8,
        #[serde(deserialize_with = "one_or_many")]
        #[schemars(inner(length(max = 3)))]
        names: Vec<String>,
        #[serde(deserialize_with = "one_or_many")]
        items: Vec<Item>,
        #[serde(deserialize_with = "maybe_text")]
        item: Option<Item>,
        #[serde(deserialize_with = "present")]
        assignee: Option<Option<String>>,
        #[serde(deserialize_with = "shorthand")]
        user: Option<User>,
        #[serde(deserialize_with = "shorthand")]
        short: Option<Item>,
        steps: Vec<Step>,
    }

    struct Page {
        #[serde(deserialize_with = "or_empty")]
        #[schemars(range(min = 1))]
        size: u32,
        #[serde(deserialize_with = "or_empty")]
        #[schemars(length(min = 1))]
        columns: Vec<String>,
        #[serde(deserialize_with = "or_empty")]
        #[schemars(range(max = 9))]
        skip: u32,
    }
}

#[test]
fn the_field_decides_which_types_it_takes() {
    for (key, given, meant) in [
        ("wait", json!("90s"), json!(90)),
        ("user", json!("a"), json!({"name": "a", "deputies": []})),
        ("timeout", json!("60"), json!(60)),
        ("names", json!("abc"), json!(["abc"])),
        ("items", json!({"level": 5}), json!([{"level": 5}])),
        ("item", json!(r#"{"level": 5}"#), json!({"level": 5})),
    ] {
        assert_eq!(parsed::<Run>(json!({key: given}))[key], meant);
    }
}

#[test]
fn constraints_hold_in_whatever_form_the_value_came() {
    for (key, given, problem) in [
        ("timeout", json!(61), "got 61"),
        ("timeout", json!("61"), "got 61"),
        ("timeout", json!("61s"), r#"expected an integer, got "61s""#),
        ("names", json!("abcd"), "at most 3 characters"),
        ("items", json!({"level": 6}), "got 6"),
        ("items", json!({"level": 1, "levle": 2}), "unknown key"),
        ("item", json!(r#"{"level": 6}"#), "got 6"),
        ("item", json!(r#"{"level": 1, "levle": 2}"#), "unknown key"),
        ("short", json!(6), "expected an object"),
        ("item", json!([6]), "expected an object"),
        ("item", json!("[6]"), "expected an object"),
    ] {
        let problems = refused::<Run>(json!({key: given}));
        assert!(problems.contains(problem), "{problems}");
    }
}

#[test]
fn what_the_field_refuses_is_still_repaired() {
    for (given, meant) in [(json!("4"), 4), (json!(4.0), 4), (json!(null), 0)] {
        assert_eq!(parsed::<Run>(json!({"jobs": given}))["jobs"], meant);
    }
    assert_eq!(
        refused::<Run>(json!({"jobs": "many"})),
        r#"at `jobs`: expected an integer, got "many""#
    );
}

#[test]
fn a_repair_does_not_change_what_another_field_has_read() {
    assert_eq!(parsed::<Run>(json!({"mode": "755", "jobs": "4"}))["mode"], 0o755);
    let steps = vec![json!({"kind": "Chmod", "mode": "755", "depth": null}); 100];
    let steps = &parsed::<Run>(json!({"steps": steps}))["steps"];
    assert_eq!(steps[99], json!({"kind": "Chmod", "mode": 0o755, "depth": 0}));
    // Here serde does not tell which of the two it refused.
    assert_eq!(
        refused::<Run>(json!({"steps": [{"kind": "Chmod", "mode": "755", "depth": "1"}]})),
        "at `steps[0].mode`: expected an integer, got \"755\"\n\
         at `steps[0].depth`: expected an integer, got \"1\""
    );
}

#[test]
fn null_keeps_its_meaning_in_a_double_option() {
    let assignee = |text| <Run as tool_core::Tool>::from_json(text).unwrap().assignee;
    assert_eq!(assignee(r#"{"jobs": "4"}"#), None);
    assert_eq!(assignee(r#"{"jobs": "4", "assignee": "a"}"#), Some(Some("a".into())));
    assert_eq!(assignee(r#"{"jobs": "4", "assignee": null}"#), Some(None));
}

#[test]
fn nothing_is_refused_where_an_empty_value_would_be() {
    assert_eq!(parsed::<Page>(json!({"size": 1, "columns": ["a"], "skip": null}))["skip"], 0);
    for nothing in [json!(null), json!("")] {
        assert_eq!(
            refused::<Page>(json!({"size": nothing, "columns": nothing, "skip": 0})),
            format!(
                "at `size`: expected an integer, got {nothing}\n\
                 at `columns`: expected an array, got {nothing}"
            )
        );
    }
}
