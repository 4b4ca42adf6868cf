//! A tool's input, as text and as a value.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use tool_core_fuzz::arguments::keeps;
use tool_core_fuzz::{assert_message_is_short, exact_value, mutate, split, subject};

fuzz_target!(|data: &[u8]| {
    let Some((choice, text)) = split(data) else { return };
    let subject = subject(choice);
    let outcome = (subject.from_json)(text);
    if let Err(error) = &outcome {
        assert_message_is_short(error);
    }

    let Some(sent) = exact_value(text) else { return };
    assert_eq!((subject.from_value)(&sent), outcome);
    if let Ok(written) = (subject.from_json_without_repair)(text) {
        assert!(keeps(&written, &sent), "{sent} is read as {written}");
        assert_eq!(outcome, Ok(written), "a right call is repaired");
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, |_, call| call)
});
