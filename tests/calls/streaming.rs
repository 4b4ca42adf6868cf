//! Input that arrives as text, perhaps not all of it.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};
use tool_core::{
    CallError, DynamicTool, ProblemKind, Tool, ToolList, ToolUse, ToolUseStream, Toolbox,
};

use crate::kind;

tool! {
    struct Write { text: Option<String>, more: Option<Value> }

    struct AnyKeys { #[serde(flatten)] all: BTreeMap<String, Value> }
}

#[derive(Debug, Toolbox)]
enum Call {
    Write(Write),
    AnyKeys(AnyKeys),
    Bash(tool_core::builtin::Bash),
}

const WHOLE: &str = r#"{"text": "é\n\ud83e\udd80\/", "more": [-1.5e+3, true, null, {"a": false}]}"#;

fn placeholder() -> ToolUse {
    serde_json::from_str(r#"{"type": "tool_use", "input": {}, "id": "a", "name": "write"}"#)
        .unwrap()
}

fn stream_of(text: &str) -> ToolUseStream {
    let mut stream = placeholder().stream();
    stream.push(text);
    stream
}

fn problem_kind(call: &ToolUse) -> Option<ProblemKind> {
    match Call::from_call(call) {
        Ok(_) => None,
        Err(CallError::Input(error)) => Some(error.problems()[0].kind),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn text_that_is_cut_anywhere_is_never_completed() {
    for (end, _) in WHOLE.char_indices().skip(1) {
        assert_eq!(kind::<Write>(&WHOLE[..end]), Some(ProblemKind::CutOff), "{}", &WHOLE[..end]);
        let error = placeholder().with_input(&WHOLE[..end]).unwrap_err();
        assert!(error.to_string().contains("cut off"));
    }
    assert_eq!(Write::from_json(WHOLE).unwrap().text.unwrap(), "é\n🦀/");
}

fn stored(call: &ToolUse) -> ToolUse {
    serde_json::from_value(json!(call)).unwrap()
}

#[test]
fn a_block_whose_input_failed_gives_up_its_placeholder() {
    for text in [r#"{"text": "Hel"#, "{'a': 1}", "[1]"] {
        let block = placeholder();
        let error = block.with_input(text).unwrap_err();
        assert_eq!(Call::from_call(&block).unwrap_err(), CallError::Input(error));
        assert_eq!(block.input(), json!({"INVALID_JSON": text}));
        assert_eq!(json!(block), json!(stream_of(text).finish()));
        assert_eq!(problem_kind(&stored(&block)), Some(ProblemKind::CutOff));
        assert_eq!(problem_kind(&block.clone()), problem_kind(&block));
        assert_eq!(block.id(), "a");
        assert_eq!(block.name(), "write");
    }
}

#[test]
fn a_failed_input_has_no_effect_on_a_later_one() {
    let block = placeholder();
    block.with_input("{").unwrap_err();
    for text in ["", WHOLE] {
        let call = block.with_input(text).unwrap();
        assert_eq!(call, stream_of(text).finish());
        assert_eq!(problem_kind(&call), None);
    }
}

#[test]
fn a_call_with_a_key_twice_is_still_refused_once_it_has_been_stored() {
    let twice = r#"{"text":"a","text":"b"}"#;
    let nested = r#"{"more":[{"a":1,"b":2,"a":3}]}"#;
    for (sent, text) in [(twice, twice), (nested, nested), (&json!(twice).to_string(), twice)] {
        let call = stream_of(sent).finish();
        assert_eq!(problem_kind(&call), Some(ProblemKind::Duplicate), "{sent}");
        let from_text = serde_json::from_str(&serde_json::to_string(&call).unwrap()).unwrap();
        assert_eq!(problem_kind(&from_text), Some(ProblemKind::Duplicate), "{sent}");
        assert_eq!(stored(&call).input(), json!({"INVALID_JSON": text}));
        assert_eq!(problem_kind(&stored(&call)), Some(ProblemKind::CutOff));
    }
    let apart = stream_of(r#"{"text": "text", "more": [{"text": 1}, {"text": 2}]}"#).finish();
    assert_eq!(stored(&apart), apart);
}

#[test]
fn a_stream_that_spells_nothing_has_no_arguments() {
    for nothing in ["null", r#""""#] {
        let call = stream_of(nothing).finish();
        assert_eq!(problem_kind(&call), None);
        assert_eq!(json!(call)["input"], json!({}));
    }
}

#[test]
fn nothing_may_follow_the_input() {
    assert_eq!(kind::<Write>("{}{}"), Some(ProblemKind::Syntax));
}

#[test]
fn a_byte_order_mark_and_line_ends_make_no_difference() {
    let saved = format!("\u{feff}{}\r\n", WHOLE.replace(", ", ",\r\n\t"));
    assert_eq!(json!(Write::from_json(&saved).unwrap()), json!(Write::from_json(WHOLE).unwrap()));
}

#[test]
fn joined_fragments_take_the_place_of_the_placeholder() {
    let input: Value = WHOLE.parse().unwrap();
    let call = placeholder().with_input(WHOLE).unwrap();
    assert_eq!(call.id(), "a");
    assert_eq!(call.name(), "write");
    assert_eq!(call.input()["text"], input["text"]);
    assert_eq!(call.input()["more"][0].as_f64(), Some(-1500.0));
}

#[test]
fn the_input_of_a_block_stays_an_object() {
    for nothing in ["", "null", r#""""#] {
        assert_eq!(placeholder().with_input(nothing).unwrap().input(), json!({}));
    }
    let error = placeholder().with_input("[1]").unwrap_err();
    assert_eq!(error.to_string(), "invalid input: expected an object");
}

#[test]
fn no_fragments_keep_the_input_that_the_block_began_with() {
    let call = ToolUse::new("a", "write", json!({"text": "whole"}));
    for blank in ["", " \n", "\u{feff}"] {
        assert_eq!(call.with_input(blank).unwrap(), call);
        let mut stream = call.stream();
        stream.push(blank);
        assert_eq!(stream.preview()["text"], "whole");
        assert_eq!(stream.finish(), call);
    }
    assert_eq!(call.stream().abort().input(), json!({"INVALID_JSON": r#"{"text":"whole"}"#}));
}

#[test]
fn a_stream_that_is_cut_anywhere_gives_a_call_that_can_go_back_and_not_run() {
    for (end, _) in WHOLE.char_indices().skip(1) {
        let text = &WHOLE[..end];
        for call in [stream_of(text).finish(), stream_of(text).abort()] {
            assert_eq!(problem_kind(&call), Some(ProblemKind::CutOff), "{text}");
            assert_eq!(json!(call)["input"], json!({"INVALID_JSON": text}));
        }
    }
}

#[test]
fn a_cut_off_call_is_still_cut_off_once_it_has_been_stored() {
    let list = ToolList::try_from(Call::TOOLS).unwrap();
    let dynamic = DynamicTool::new("any_keys", "A tool", &json!({"type": "object"}))
        .unwrap()
        .allow_unknown_keys();
    for name in ["write", "any_keys", "bash"] {
        let mut stream = ToolUse::new("a", name, json!({})).stream();
        stream.push(r#"{"text": "Hel"#);
        let stored: ToolUse = serde_json::from_value(json!(stream.abort())).unwrap();
        assert_eq!(problem_kind(&stored), Some(ProblemKind::CutOff), "{name}");
        assert_eq!(list.read::<Call>(&stored).unwrap_err(), Call::from_call(&stored).unwrap_err());

        let input = stored.input();
        for error in [
            AnyKeys::from_value(&input).unwrap_err(),
            AnyKeys::from_json(&input.to_string()).unwrap_err(),
            dynamic.check(&input).unwrap_err(),
            dynamic.check_call(&stored).unwrap_err(),
        ] {
            assert_eq!(error.problems()[0].kind, ProblemKind::CutOff);
        }
    }
}

#[test]
fn an_aborted_stream_is_cut_off_even_if_it_looks_whole() {
    for text in ["", "{}", WHOLE] {
        assert_eq!(problem_kind(&stream_of(text).finish()), None);
        assert_eq!(problem_kind(&stream_of(text).abort()), Some(ProblemKind::CutOff));
    }
}

#[test]
fn a_stream_that_is_no_object_gives_the_cause() {
    for (text, kind) in [("{'a': 1}", ProblemKind::Syntax), ("[1]", ProblemKind::Mismatch)] {
        let call = stream_of(text).finish();
        assert_eq!(problem_kind(&call), Some(kind));
        assert_eq!(json!(call)["input"], json!({"INVALID_JSON": text}));
    }
}

#[test]
fn a_stream_past_the_limit_is_refused_and_can_go_back() {
    let mut stream = stream_of(r#"{"text": ""#);
    let megabyte = "a".repeat(1 << 20);
    (0..40).for_each(|_| stream.push(&megabyte));
    stream.push(r#""}"#);
    let call = stream.finish();
    assert_eq!(problem_kind(&call), Some(ProblemKind::TooLarge));
    assert!(json!(call).to_string().len() < 2000);
}

#[test]
fn a_preview_has_what_has_come_and_guesses_nothing() {
    for (text, preview) in [
        ("", json!({})),
        (r#"{"te"#, json!({})),
        (r#"{"text": "#, json!({})),
        (r#"{"text": ""#, json!({"text": ""})),
        (r#"{"text": "a\"#, json!({"text": "a"})),
        (r#"{"text": "a\ud83e\udd8"#, json!({"text": "a"})),
        (r#"{"text": "a\ud83e\udd80"#, json!({"text": "a🦀"})),
        (r#"{"more": [1, 2"#, json!({"more": [1]})),
        (r#"{"more": [tru"#, json!({"more": []})),
        (r#"{"more": [true"#, json!({"more": [true]})),
        (r#"{"a": "x", "b": "y", "a": "z"#, json!({"a": "z", "b": "y"})),
        ("\u{feff}{\r\n\"a\": null", json!({"a": null})),
        // It stops at what is not JSON.
        (r#"{"a": "x\ud83e and more", "b": 1}"#, json!({"a": "x"})),
        (r#"{"a": [1}, "b": 1}"#, json!({"a": [1]})),
        (r#"{"a": 01, "b": 1}"#, json!({})),
        (r#"{} {"a": 1}"#, json!({})),
    ] {
        assert_eq!(stream_of(text).preview(), &preview, "{text}");
    }
}

#[test]
fn a_preview_stops_at_the_deepest_level() {
    let stream = stream_of(&r#"{"a":"#.repeat(100_000));
    let levels = std::iter::successors(Some(stream.preview()), |value| value.get("a"));
    assert_eq!(levels.count(), 128);
}

/// Parsing each prefix again would read 100 GB.
#[test]
fn a_preview_after_each_fragment_reads_no_text_twice() {
    let mut stream = stream_of(r#"{"text": ""#);
    for fragments in 1..=100_000 {
        stream.push(r"twenty bytes of it\n");
        assert_eq!(stream.preview()["text"].as_str().unwrap().len(), 19 * fragments);
    }
}

fn random_string(rng: &mut Rng) -> String {
    let pieces = [
        "a",
        "word ",
        "é",
        "🦀",
        r"\n",
        r"\t",
        r"\b",
        r"\f",
        r"\r",
        r"\/",
        r"\\",
        r#"\""#,
        r"\u0000",
        r"\u00E9",
        r"\ud7ff",
        r"\ud83e\udd80",
        r"\uDBFF\uDFFF",
        "{",
        "]",
        ",",
        ":",
    ];
    String::from_iter((0..rng.usize(..6)).map(|_| rng.choice(pieces).unwrap()))
}

fn random_object(rng: &mut Rng, levels: usize) -> String {
    let members = (0..rng.usize(..4))
        .map(|index| format!("\"{index}{}\" :\t{}", random_string(rng), random_value(rng, levels)));
    format!("{{ {}}}", Vec::from_iter(members).join(",\r\n"))
}

fn random_value(rng: &mut Rng, levels: usize) -> String {
    let scalars = ["true", "false", "null", "0", "-12", "1.5e+3", "2E-2", "18446744073709551615"];
    match rng.usize(..if levels == 0 { 2 } else { 4 }) {
        0 => rng.choice(scalars).unwrap().into(),
        1 => format!("\"{}\"", random_string(rng)),
        2 => random_object(rng, levels - 1),
        _ => {
            let items = (0..rng.usize(..4)).map(|_| random_value(rng, levels - 1));
            format!("[{} ]", Vec::from_iter(items).join(","))
        }
    }
}

/// Whether `whole` is `part` with more added at its end.
fn is_start_of(part: &Value, whole: &Value) -> bool {
    fn children_start(part: Vec<&Value>, whole: Vec<&Value>) -> bool {
        let Some((last, closed)) = part.split_last() else { return true };
        whole.starts_with(closed)
            && whole.get(closed.len()).is_some_and(|next| is_start_of(last, next))
    }
    match (part, whole) {
        (Value::String(part), Value::String(whole)) => whole.starts_with(part),
        (Value::Array(part), Value::Array(whole)) => {
            children_start(part.iter().collect(), whole.iter().collect())
        }
        (Value::Object(part), Value::Object(whole)) => {
            part.keys().eq(whole.keys().take(part.len()))
                && children_start(part.values().collect(), whole.values().collect())
        }
        _ => part == whole,
    }
}

#[test]
fn a_preview_only_grows_and_ends_as_serde_json_reads_the_text() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let text = random_object(&mut rng, 4);
        let whole: Value = text.parse().unwrap();
        let mut stream = placeholder().stream();
        let mut before = stream.preview().clone();
        let mut sent = String::new();
        let mut characters = text.chars();
        while sent != text {
            let fragment = String::from_iter(characters.by_ref().take(rng.usize(..6)));
            stream.push(&fragment);
            sent += &fragment;
            let preview = stream.preview();
            assert!(is_start_of(&before, preview) && is_start_of(preview, &whole), "{sent}");
            assert_eq!(preview, stream_of(&sent).preview(), "{sent}");
            before = preview.clone();
        }
        assert_eq!(before, whole, "{text}");
        assert_eq!(stream.finish(), placeholder().with_input(&text).unwrap());
    }
}

#[test]
fn damaged_text_is_previewed_as_serde_json_reads_it_or_is_refused() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5000 {
        let mut characters = Vec::from_iter(random_object(&mut rng, 3).chars());
        let damaged = rng.usize(1..characters.len());
        characters[damaged] =
            rng.choice(['"', '\\', '{', '}', '[', ']', ',', 'u', '1', 'é', '\n']).unwrap();
        let text = String::from_iter(characters);
        let stream = stream_of(&text);
        let preview = stream.preview().clone();
        match text.parse::<Value>() {
            Ok(whole) => assert_eq!(preview, whole, "{text}"),
            Err(_) => assert_eq!(stream.finish().input(), json!({"INVALID_JSON": text})),
        }
    }
}
