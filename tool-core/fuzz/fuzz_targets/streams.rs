//! A call's text in fragments of any length, with a preview after each.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::{Value, json};
use tool_core::{CallError, ProblemKind, Tool, ToolUse, Toolbox};
use tool_core_fuzz::tools::{Anything, Call};
use tool_core_fuzz::{exact_value, mutate, split};

fuzz_target!(|data: &[u8]| {
    let Some((choice, text)) = split(data) else { return };
    let start = ToolUse::new("toolu_1", "anything", json!({}));
    let mut stream = start.stream();
    let characters: Vec<char> = text.chars().collect();
    for fragment in characters.chunks(1 + choice % 32) {
        stream.push(&String::from_iter(fragment));
        stream.preview();
    }

    let mut whole = start.stream();
    whole.push(text);
    // In text that is not JSON they may differ: `false` shows if a fragment ends before `falsey` does.
    if serde_json::from_str::<Value>(text).err().is_none_or(|error| error.is_eof()) {
        assert_eq!(stream.preview(), whole.preview(), "the fragments change the preview");
    }
    if let Some(value) = exact_value(text).filter(Value::is_object) {
        assert_eq!(*stream.preview(), value);
    }

    let is_taken = Anything::from_json(text).is_ok();
    let finished = stream.finish();
    assert_eq!(Call::from_call(&finished).is_ok(), is_taken);
    assert_eq!(Call::from_call(&stored(&finished)).is_ok(), is_taken);

    let Err(CallError::Input(error)) = Call::from_call(&stored(&whole.abort())) else {
        panic!("an aborted call is not refused for its input");
    };
    assert_eq!(error.problems()[0].kind, ProblemKind::CutOff);
});

/// The call after it is written and read back. The deepest input is past serde_json's own limit.
fn stored(call: &ToolUse) -> ToolUse {
    let text = serde_json::to_string(call).unwrap();
    let mut parser = serde_json::Deserializer::from_str(&text);
    parser.disable_recursion_limit();
    serde::Deserialize::deserialize(&mut parser).unwrap()
}

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, |_, call| call)
});
