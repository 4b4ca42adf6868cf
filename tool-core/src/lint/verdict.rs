//! Turns a failed check into a compiler error at the user's own token.
//!
//! A `#[track_caller]` function that panics is reported where it was called, and the macros give
//! each call the span of a token.

use crate::text::Text;

/// Fails the build with `problem`, if there is one.
#[track_caller]
pub const fn refuse(problem: Option<Text>) {
    if let Some(message) = problem {
        panic!("{}", message.as_str());
    }
}

/// `Result::err`, which is not const.
pub const fn error_of(result: Result<(), Text>) -> Option<Text> {
    if let Err(message) = result { Some(message) } else { None }
}

/// Fails the build if an array is longer than the compiler can check without warnings of its own.
#[track_caller]
pub const fn array_size(entries: usize) -> usize {
    assert!(
        entries <= 2000,
        "a const array has 2,000 tools at most; put larger ones together in a `ToolList`"
    );
    entries
}

/// A problem with one of a row of tokens.
pub struct Verdict {
    /// How many tokens come before the one at fault.
    pub(crate) before: usize,
    pub(crate) message: Text,
}

/// Stands for the next token, and fails the build if it is the one at fault.
#[track_caller]
pub const fn at(verdict: &mut Verdict) -> &mut Verdict {
    if verdict.before == 0 {
        panic!("{}", verdict.message.as_str());
    }
    verdict.before -= 1;
    verdict
}
