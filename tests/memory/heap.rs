//! A call of 32 MiB, right or wrong, takes under 1 GiB beyond the value that it returns.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use tool_core::{DynamicTool, InputError, ProblemKind, Tool};

use crate::allocator::measure;

const MIB: usize = 1 << 20;
/// 1 GiB for 32 MiB.
const BYTES_PER_BYTE: usize = 32;

typed! {
    struct Record {
        a: u8, b: u8, c: u8, d: u8, e: u8, f: u8, g: u8, h: u8, i: u8, j: u8,
        k: u8, l: u8, m: u8, n: u8, o: u8, p: u8, q: u8, r: u8, s: u8, t: u8,
    }

    enum Color { Red, Green }

    #[serde(tag = "kind")]
    enum Tagged { Numbers { numbers: Vec<u8> } }

    #[serde(untagged)]
    enum Item { Flag(bool), Record(Record), Number(u8) }

    #[serde(untagged)]
    enum Nested { Number(u8), List(Vec<Nested>) }
}

#[derive(serde::Deserialize, schemars::JsonSchema)]
#[serde(untagged)]
enum PlainNested {
    Number(u8),
    List(Vec<PlainNested>),
}

tool! {
    struct Input {
        numbers: Option<Vec<u8>>,
        records: Option<Vec<Record>>,
        colors: Option<Vec<Color>>,
        items: Option<Vec<Item>>,
        set: Option<BTreeSet<u32>>,
        map: Option<BTreeMap<String, u8>>,
        any: Option<Value>,
        tagged: Option<Tagged>,
        nested: Option<Nested>,
    }

    struct WithPlainType { nested: PlainNested }
}

/// A call of just under `size` bytes: `before`, items with commas between them, and `after`.
fn call(size: usize, before: &str, item: impl Fn(usize) -> String, after: &str) -> String {
    let mut text = format!("{before}{}", item(0));
    for index in 1.. {
        let next = item(index);
        if text.len() + 1 + next.len() + after.len() > size {
            break;
        }
        text.push(',');
        text.push_str(&next);
    }
    text + after
}

/// A call whose `key` is a list of one `item` over and over, inside `levels` lists in all.
fn list(size: usize, key: &str, levels: usize, item: &str) -> String {
    let before = format!(r#"{{"{key}":{}"#, "[".repeat(levels));
    let after = format!("{}}}", "]".repeat(levels));
    call(size, &before, |_| item.into(), &after)
}

/// Reads the call within the bound for `size`, and gives the kind of its first problem.
#[track_caller]
fn read_within<T>(
    size: usize,
    read: impl Fn(&str) -> Result<T, InputError>,
    text: &str,
) -> Option<ProblemKind> {
    // What a tool builds at first use is no part of a call's cost.
    let _ = read("{}");
    let measured = measure(|| read(text));
    let start = &text[..40];
    println!("{start}...: {} MiB", measured.overhead / MIB);
    assert!(
        measured.overhead < size * BYTES_PER_BYTE,
        "{start}... takes {} MiB",
        measured.overhead / MIB
    );
    measured.value.err().map(|error| error.problems()[0].kind)
}

fn right_calls(size: usize) {
    for text in [
        list(size, "numbers", 1, "0"),
        list(size, "items", 1, "0"),
        list(size, "any", 1, "[]"),
        call(size, r#"{"set":["#, |index| index.to_string(), "]}"),
        call(size, r#"{"map":{"#, |index| format!(r#""{index}":0"#), "}}"),
        call(size, r#"{"tagged":{"kind":"Numbers","numbers":["#, |_| "0".into(), "]}}"),
    ] {
        assert_eq!(read_within(size, Input::from_json, &text), None);
    }
}

fn repaired_calls(size: usize) {
    for text in [list(size, "numbers", 1, r#""0""#), list(size, "colors", 1, r#""red""#)] {
        assert_eq!(read_within(size, Input::from_json, &text), None);
    }
}

fn wrong_calls(size: usize) {
    let kind = |text: String| read_within(size, Input::from_json, &text);
    assert_eq!(kind(list(size, "records", 1, "{}")), Some(ProblemKind::MissingKey));
    assert_eq!(kind(list(size, "items", 1, "{}")), Some(ProblemKind::MissingKey));
    assert_eq!(kind(list(size, "colors", 1, "0")), Some(ProblemKind::Mismatch));
    assert_eq!(kind(list(size, "set", 1, "0")), Some(ProblemKind::Duplicate));
    let unknown = call(size, "{", |index| format!(r#""{index}":0"#), "}");
    assert_eq!(kind(unknown), Some(ProblemKind::UnknownKey));

    let tool = DynamicTool::new("input", "A tool", Input::DEFINITION.input_schema()).unwrap();
    let records = list(size, "records", 1, "{}");
    let kind = read_within(size, |text| tool.check_json(text), &records);
    assert_eq!(kind, Some(ProblemKind::MissingKey));
}

#[test]
fn a_right_call_takes_memory_in_proportion() {
    right_calls(MIB);
}

#[test]
fn a_repaired_call_takes_memory_in_proportion() {
    repaired_calls(MIB);
}

#[test]
fn a_wrong_call_takes_memory_in_proportion() {
    wrong_calls(MIB);
}

/// serde copies the list once for each untagged enum around it.
#[test]
fn a_long_list_under_many_untagged_levels_is_refused_before_serde_copies_it() {
    let text = list(MIB, "nested", 126, "0");
    assert_eq!(read_within(MIB, Input::from_json, &text), Some(ProblemKind::TooLarge));
    assert_eq!(read_within(MIB, WithPlainType::from_json, &text), Some(ProblemKind::TooLarge));
}

#[test]
fn a_short_list_under_many_untagged_levels_is_read() {
    let text = list(1024, "nested", 126, "0");
    assert_eq!(read_within(MIB, Input::from_json, &text), None);
    assert_eq!(read_within(MIB, WithPlainType::from_json, &text), None);
}

/// One test, so that no two of these calls are in memory at once.
#[test]
#[ignore = "is slow, and takes over 1 GiB"]
fn the_largest_call_takes_under_a_gibibyte() {
    let size = 32 * MIB;
    right_calls(size);
    repaired_calls(size);
    wrong_calls(size);
    for levels in [1, 2, 4, 126] {
        let kind = read_within(size, Input::from_json, &list(size, "nested", levels, "0"));
        assert!(matches!(kind, None | Some(ProblemKind::TooLarge)), "{kind:?}");
    }
}
