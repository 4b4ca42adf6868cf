//! Turns a failed check into a compiler error at the user's own token.
//!
//! A `#[track_caller]` function that panics is reported where it was called, and the macros give
//! each call the span of a token.

use crate::text::Text;

/// Fails the build if a check has failed.
#[track_caller]
pub const fn refuse(outcome: Result<(), Text>) {
    if let Err(message) = outcome {
        panic!("{}", message.as_str());
    }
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

impl Verdict {
    /// Where to write one more problem. The first decides which token is at fault.
    pub(crate) const fn start_line(verdict: &mut Option<Verdict>, before: usize) -> &mut Text {
        match verdict {
            Some(earlier) => earlier.message.push("\n"),
            None => {
                *verdict = Some(Verdict { before, message: Text::new() });
                &mut verdict.as_mut().expect("it was just set").message
            }
        }
    }
}

/// Stands for the next token, and fails the build if it is the one at fault.
#[track_caller]
pub const fn at(mut verdict: Verdict) -> Verdict {
    if verdict.before == 0 {
        panic!("{}", verdict.message.as_str());
    }
    verdict.before -= 1;
    verdict
}
