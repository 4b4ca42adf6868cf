//! From a model's input to a typed value, or to an error that the model can act on.

mod error;
mod lenient;
mod repair;

pub use error::{InputError, Problem, ProblemKind};

use serde_json::Value;

use crate::check::{Mode, faults};
use crate::json::{Document, Json, ReadError, Reader};
use crate::shape::Shape;
use repair::Fixes;

/// JSON text inside JSON text is unwrapped this many times at most.
const ROUNDS: usize = 8;

/// A type's own `Deserialize`.
pub type Read<T> = fn(Reader) -> Result<T, ReadError>;

/// What an input must get past.
#[derive(Clone, Copy)]
pub(crate) struct Gate {
    pub(crate) shape: &'static Shape,
    pub(crate) unknown_keys: bool,
    pub(crate) repair: bool,
}

/// Parses an input's text. A stream with no fragments means no arguments.
pub(crate) fn parse(text: &str) -> Result<Document<'_>, InputError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    Ok(Document::parse(if text.trim_ascii_start().is_empty() { "{}" } else { text })?)
}

impl Gate {
    pub(crate) fn text<T>(self, text: &str, read: Read<T>) -> Result<T, InputError> {
        self.admit(parse(text)?.json(), read)
    }

    pub(crate) fn value<T>(self, value: &Value, read: Read<T>) -> Result<T, InputError> {
        self.admit(Document::of(value)?.json(), read)
    }

    pub(crate) fn admit<T>(self, json: Json, read: Read<T>) -> Result<T, InputError> {
        let mut value = None;
        // Behind `dyn`, so that the rest is compiled once and not for each tool.
        self.pass(json, 0, &mut |reader| read(reader).map(|it| value = Some(it)))?;
        Ok(value.expect("an input that passes was read"))
    }

    fn pass(
        self,
        json: Json,
        round: usize,
        read: &mut dyn FnMut(Reader) -> Result<(), ReadError>,
    ) -> Result<(), InputError> {
        let found = faults(self.shape, json, Mode::CALL.unknown_keys(self.unknown_keys));
        let found = found.unwrap_or_default();
        let refusal = if found.faults.is_empty() {
            match Reader::with(json, self.unknown_keys, &mut *read) {
                Ok(()) if found.left_to_serde.is_empty() => return Ok(()),
                Ok(()) => return lenient::hold_to_constraints(self, json, round, &found),
                Err(refusal) => Some(refusal),
            }
        } else {
            None
        };
        if self.repair && round < ROUNDS {
            let fixes = match refusal {
                None => Fixes::of_faults(json, &found.faults),
                Some(_) => Fixes::of_refused(json, &found.left_to_serde),
            };
            if let Some(repaired) = fixes.apply(json)? {
                drop(found);
                return self.pass(repaired.json(), round + 1, read);
            }
        }
        Err(match refusal {
            None => InputError::of_faults(json, &found.faults),
            Some(refusal) => InputError::of_refusal(json, refusal),
        })
    }
}
