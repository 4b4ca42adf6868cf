//! 32 MiB and 128 levels. Each large input here is one that a worse algorithm would not finish.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};
use tool_core::{CallError, DynamicTool, ProblemKind, Tool, ToolUse, Toolbox};

use crate::kind;

part! {
    struct Chain { next: Option<Box<Chain>>, n: Option<u8> }

    #[serde(tag = "op")]
    enum Tagged { Not { next: Box<Tagged> }, End { n: u8 } }

    #[serde(untagged)]
    enum Filter { Any { any: Box<Filter> }, Not { next: Box<Filter> }, End { n: u8 } }

    /// serde reads all of `next` before it finds that the first variant is wrong.
    #[serde(untagged)]
    enum Twins { A { next: Box<Twins>, a: u8 }, B { next: Box<Twins>, b: u8 }, End { n: u8 } }

    /// It is generic and holds itself, so only its schema describes it.
    #[serde(untagged)]
    enum Tuples<T> { A(Box<Tuples<T>>, bool), B(Box<Tuples<T>>, T), End(T) }

    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Pair { a: u32, b: u32 }
}

tool! {
    struct Big {
        text: Option<String>,
        any: Option<Value>,
        chain: Option<Chain>,
        tagged: Option<Tagged>,
        filter: Option<Filter>,
        twins: Option<Twins>,
        set: Option<BTreeSet<Pair>>,
        map: Option<BTreeMap<String, u8>>,
    }

    struct Fold { tuples: Tuples<u8> }
}

#[derive(Debug, Toolbox)]
enum Call {
    Big(Big),
}

const TOO_LARGE: Option<ProblemKind> = Some(ProblemKind::TooLarge);

/// An input that is `levels` deep in all.
fn nested(key: &str, levels: usize, beside: &str, last: &str) -> String {
    let (open, close) =
        (r#"{"next":"#.repeat(levels - 2), format!("{beside}}}").repeat(levels - 2));
    format!(r#"{{"{key}":{open}{last}{close}}}"#)
}

/// The kind of the first problem, which text, a value and a block must agree on.
fn kind_by_every_route(text: &str) -> Option<ProblemKind> {
    let block = format!(r#"{{"id": "a", "name": "big", "input": {text}}}"#);
    let parser = |text| {
        let mut parser = serde_json::Deserializer::from_str(text);
        parser.disable_recursion_limit();
        parser
    };
    let of_value = Big::from_value(&Value::deserialize(&mut parser(text)).unwrap()).err();
    let of_block = Call::from_call(&ToolUse::deserialize(&mut parser(&block)).unwrap()).err();
    assert_eq!(of_block, of_value.clone().map(CallError::Input));
    assert_eq!(Big::from_json(text).err(), of_value);
    of_value.map(|error| error.problems()[0].kind)
}

#[test]
fn the_deepest_input_is_read_repaired_or_refused_on_a_small_stack() {
    let check = || {
        for (key, beside) in [("chain", ""), ("filter", ""), ("tagged", r#","op":"Not""#)] {
            let tag = beside.replace("Not", "End");
            let input = |levels, n| nested(key, levels, beside, &format!(r#"{{"n":{n}{tag}}}"#));
            assert_eq!(kind_by_every_route(&input(128, "1")), None, "{key}");
            assert_eq!(kind_by_every_route(&input(128, r#""1""#)), None, "{key}");
            assert_eq!(kind_by_every_route(&input(128, "true")), Some(ProblemKind::Mismatch));
            assert_eq!(kind_by_every_route(&input(129, "1")), TOO_LARGE);
        }
        assert_eq!(kind_by_every_route(&nested("any", 128, "", "[]")), None);
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn far_too_deep_is_refused_at_once() {
    let error = Big::from_json(&"[".repeat(1 << 20)).unwrap_err();
    assert_eq!(error.to_string(), "invalid input: it is nested over 128 levels deep; use fewer");
}

#[test]
fn levels_inside_a_string_count_once_it_is_unwrapped() {
    let inner = json!(nested("next", 100, "", "{}")).to_string();
    assert_eq!(kind::<Big>(&nested("chain", 29, "", &inner)), None);
    assert_eq!(kind::<Big>(&nested("chain", 30, "", &inner)), TOO_LARGE);
}

#[test]
fn the_largest_input_is_32_mib() {
    let input = |bytes: usize| format!(r#"{{"text":"{}"}}"#, "a".repeat(bytes - 11));
    assert_eq!(kind_by_every_route(&input(32 << 20)), None);
    assert_eq!(kind::<Big>(&input((32 << 20) + 1)), TOO_LARGE);
    assert_eq!(kind_by_every_route(&input((32 << 20) + 100)), TOO_LARGE);
}

#[test]
fn sets_maps_repairs_and_faults_take_linear_time() {
    let many = |item: fn(u32) -> String| Vec::from_iter((0..100_000).map(item)).join(",");
    let pairs = many(|n| format!(r#"{{"a":0,"b":{n}}}"#));
    assert_eq!(kind::<Big>(&format!(r#"{{"set":[{pairs}]}}"#)), None);
    let repeated = format!(r#"{{"set":[{pairs},{{"b":99999,"a":0}}]}}"#);
    assert_eq!(kind::<Big>(&repeated), Some(ProblemKind::Duplicate));
    let slips = many(|n| format!(r#""{n}":"1""#));
    let map = Big::from_json(&format!(r#"{{"map":{{{slips}}}}}"#)).unwrap().map.unwrap();
    assert_eq!(map.len(), 100_000);
    assert_eq!(kind::<Big>(&format!("{{{slips}}}")), Some(ProblemKind::UnknownKey));
}

#[test]
fn nested_unions_are_checked_in_linear_time() {
    let input = |last| nested("twins", 100, r#","b":1"#, last);
    let error = Big::from_json(&input(r#"{"n":true}"#)).unwrap_err();
    assert_eq!(error.problems()[0].path, format!("twins{}.n", ".next".repeat(98)));

    let tool = DynamicTool::new("big", "A tool", Big::DEFINITION.input_schema()).unwrap();
    assert_eq!(tool.check_json(&input(r#"{"n":"1"}"#)).unwrap().to_string(), input(r#"{"n":1}"#));
}

#[test]
fn what_would_take_serde_exponential_time_is_refused_at_once() {
    let input = |levels, beside| nested("twins", levels, beside, r#"{"n":1}"#);
    assert_eq!(kind::<Big>(&input(12, r#","b":1"#)), None);
    assert_eq!(kind::<Big>(&input(128, r#","a":1"#)), None);
    assert_eq!(kind::<Big>(&input(128, r#","b":1"#)), TOO_LARGE);
    let key_first = input(128, "").replace(r#""next""#, r#""b":1,"next""#);
    assert_eq!(kind::<Big>(&key_first), TOO_LARGE);

    let input = |levels| format!(r#"{{"tuples":{}1{}}}"#, "[".repeat(levels), ",1]".repeat(levels));
    assert_eq!(kind::<Fold>(&input(10)), None);
    assert_eq!(kind::<Fold>(&input(100)), TOO_LARGE);
}
