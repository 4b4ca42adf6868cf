//! From an input to a typed value, or to an error that the model can act on.

use serde_json::Value;

use super::repair::Fixes;
use super::{InputError, doubts, lenient};
use crate::check::{Mode, faults, fits};
use crate::json::{Document, Json, Read, ReadError, Reader};
use crate::shape::Shape;

/// One repair can bring the next slip to light. This many rounds keep the time linear.
pub(super) const ROUNDS: usize = 32;

/// What an input must get past.
#[derive(Clone, Copy)]
pub(crate) struct Decoder {
    pub(crate) shape: &'static Shape,
    pub(crate) allow_unknown_keys: bool,
    pub(crate) repair: bool,
}

/// Parses an input's text. A stream with no fragments means no arguments.
pub(crate) fn parse(text: &str) -> Result<Document<'_>, InputError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    Document::parse(if text.trim_ascii_start().is_empty() { "{}" } else { text })
        .map_err(|error| InputError::of_text(text, error))
}

impl Decoder {
    pub(crate) fn decode_text<T>(self, text: &str, read: Read<T>) -> Result<T, InputError> {
        let mut document = Document::default();
        if document.fill_from_text(text).is_err() {
            document = parse(text)?;
        }
        self.decode(document.json(), read)
    }

    pub(crate) fn decode_value<T>(self, value: &Value, read: Read<T>) -> Result<T, InputError> {
        let mut document = Document::default();
        document.fill_from_value(value)?;
        self.decode(document.json(), read)
    }

    #[inline]
    pub(crate) fn decode<T>(self, json: Json, read: Read<T>) -> Result<T, InputError> {
        if fits(self.shape, json, self.mode())
            && let Ok(value) = Reader::with(json, self.allow_unknown_keys, read)
        {
            return Ok(value);
        }
        self.look_closer(json, read)
    }

    /// Checks examples, which must fit exactly: no aliases, no repairs and no `null` for absent.
    pub(crate) fn check_examples(self, examples: &[Value]) -> Result<(), String> {
        for (index, example) in examples.iter().enumerate() {
            let document = Document::of(example).map_err(|_| "an example is too large")?;
            if let Some(found) = faults(self.shape, document.json(), Mode::EXAMPLE) {
                let mut message = crate::text::Text::new();
                crate::lint::example::describe(
                    index + 1,
                    &found.faults[0],
                    document.json(),
                    &mut message,
                );
                return Err(message.as_str().into());
            }
        }
        Ok(())
    }

    #[inline]
    fn mode(self) -> Mode {
        Mode::CALL.unknown_keys(self.allow_unknown_keys)
    }

    #[cold]
    fn look_closer<T>(self, json: Json, read: Read<T>) -> Result<T, InputError> {
        let mut value = None;
        // Behind `dyn`, so that the rest is compiled once and not for each tool.
        self.pass(json, 0, &mut |reader| read(reader).map(|it| value = Some(it)))?;
        Ok(value.expect("an input that passes was read"))
    }

    pub(super) fn pass(
        self,
        json: Json,
        mut round: usize,
        read: &mut dyn FnMut(Reader) -> Result<(), ReadError>,
    ) -> Result<(), InputError> {
        let mut repaired = None;
        loop {
            let json = repaired.as_ref().map_or(json, Document::json);
            let found = faults(self.shape, json, self.mode()).unwrap_or_default();
            let refusal = if found.faults.is_empty() {
                let outcome = Reader::with(json, self.allow_unknown_keys, &mut *read);
                match outcome.and_then(|()| doubts::settle(json, &found.doubts)) {
                    Ok(()) if found.left_to_serde.is_empty() => return Ok(()),
                    Ok(()) => return lenient::hold_to_constraints(self, json, round, &found),
                    Err(refusal) => Some(refusal),
                }
            } else {
                None
            };
            let fixes = match &refusal {
                _ if !self.repair || round >= ROUNDS => Fixes::default(),
                None => Fixes::of_faults(json, &found.faults),
                Some(refusal) => Fixes::of_refusal(json, refusal.node(), &found.left_to_serde),
            };
            let Some(next) = fixes.apply(json)? else {
                return Err(match refusal {
                    None => InputError::of_faults(json, &found.faults),
                    Some(refusal) => InputError::of_refusal(json, &refusal, &found.left_to_serde),
                });
            };
            (repaired, round) = (Some(next), round + 1);
        }
    }
}
