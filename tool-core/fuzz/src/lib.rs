//! What the fuzz targets share: tools made of the differential test's types, and seeds for them.

#[path = "../../../tests/differential/arguments.rs"]
pub mod arguments;
#[path = "../../../tests/differential/generate.rs"]
mod generate;
pub mod tools;
#[path = "../../../tests/differential/types/mod.rs"]
#[allow(unused_imports, reason = "not every type is fuzzed")]
mod types;

use fastrand::Rng;
use serde_json::Value;
use tool_core::{InputError, Protocol};

use crate::generate::Generator;
use crate::tools::{SUBJECTS, Subject};

pub const PROTOCOLS: [Protocol; 6] = [
    Protocol::Anthropic,
    Protocol::Mcp,
    Protocol::OpenAiChat,
    Protocol::OpenAiResponses,
    Protocol::Gemini,
    Protocol::ClaudeViaChat,
];

/// Every input is a byte that picks a tool or a protocol, and then text.
pub fn split(data: &[u8]) -> Option<(usize, &str)> {
    let (choice, text) = data.split_first()?;
    Some((usize::from(*choice), str::from_utf8(text).ok()?))
}

pub fn subject(choice: usize) -> &'static Subject {
    &SUBJECTS[choice % SUBJECTS.len()]
}

/// The text as a `Value`, if that loses nothing, such as a key given twice or a number's digits.
pub fn exact_value(text: &str) -> Option<Value> {
    let value: Value = serde_json::from_str(text).ok()?;
    (serde_json::to_string(&value).unwrap() == text).then_some(value)
}

pub fn assert_message_is_short(error: &InputError) {
    assert!(error.to_string().len() <= 4096);
}

/// Mostly libFuzzer's own mutation. Random bytes seldom make a call that gets past the first check,
/// so one input in 16 starts again from `write(choice, call)`, with a call that fits or nearly does.
pub fn mutate(
    data: &mut [u8],
    size: usize,
    max_size: usize,
    seed: u32,
    write: fn(usize, Value) -> Value,
) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    if rng.u8(..16) == 0 {
        let choice = rng.u8(..);
        let call = Generator { rng, root: (subject(choice.into()).schema)() }.next();
        let input = [&[choice], write(choice.into(), call).to_string().as_bytes()].concat();
        if input.len() <= max_size {
            data[..input.len()].copy_from_slice(&input);
            return input.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}
