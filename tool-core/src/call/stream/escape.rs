//! An escape in a JSON string, read one character at a time.

/// The text is not JSON, or is past a limit.
pub(super) struct Unreadable;

/// The part of an escape that has come, such as `\ud83e\u`. It is empty between escapes.
#[derive(Clone, Debug, Default)]
pub(super) struct Escape(String);

impl Escape {
    pub(super) fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// Adds a character, and gives the one that the escape stands for once it is whole.
    pub(super) fn push(&mut self, next: char) -> Result<Option<char>, Unreadable> {
        self.0.push(next);
        let decoded = match self.0.as_bytes() {
            [_] => return Ok(None),
            [_, b'"' | b'\\' | b'/'] => next,
            [_, b'b'] => '\u{8}',
            [_, b'f'] => '\u{c}',
            [_, b'n'] => '\n',
            [_, b'r'] => '\r',
            [_, b't'] => '\t',
            // A leading surrogate, D800 to DBFF, needs the escape that follows it.
            [_, b'u', b'd' | b'D', b'8' | b'9' | b'a' | b'A' | b'b' | b'B', ..]
                if self.0.len() < r"\ud83e\udd80".len() =>
            {
                return Ok(None);
            }
            [_, b'u', ..] if self.0.len() < r"\u00e9".len() => return Ok(None),
            _ => serde_json::from_str(&format!("\"{}\"", self.0)).map_err(|_| Unreadable)?,
        };
        self.0.clear();
        Ok(Some(decoded))
    }
}
