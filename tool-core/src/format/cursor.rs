//! The steps that the grammars are written in.

/// The text still to be read. After a grammar rule fails, its position is unspecified.
pub(super) struct Cursor<'a> {
    pub(super) rest: &'a [u8],
}

pub(super) struct Decimal {
    pub(super) digits: usize,
    /// Exact up to `u32::MAX`. For a larger number, it is some value above that.
    pub(super) value: u64,
}

/// A set of bytes, as a table so that const evaluation makes no call for each byte.
pub(super) type ByteSet = [bool; 256];

/// ASCII letters and digits, and the bytes of `others`.
pub(super) const fn alphanumeric_or(mut others: &[u8]) -> ByteSet {
    let mut set = [false; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        set[byte as usize] = byte.is_ascii_alphanumeric();
        byte += 1;
    }
    while let [byte, rest @ ..] = others {
        set[*byte as usize] = true;
        others = rest;
    }
    set
}

impl<'a> Cursor<'a> {
    pub(super) const fn rewind(&mut self, rest: &'a [u8]) -> &mut Self {
        self.rest = rest;
        self
    }

    pub(super) const fn eat(&mut self, expected: u8) -> bool {
        match self.rest {
            [byte, rest @ ..] if *byte == expected => self.rest = rest,
            _ => return false,
        }
        true
    }

    pub(super) const fn eat_either_case(&mut self, letter: u8) -> bool {
        self.eat(letter.to_ascii_uppercase()) || self.eat(letter.to_ascii_lowercase())
    }

    /// Skips the bytes in `set`, and counts them.
    pub(super) const fn skip(&mut self, set: &ByteSet) -> usize {
        let before = self.rest.len();
        while let [byte, rest @ ..] = self.rest
            && set[*byte as usize]
        {
            self.rest = rest;
        }
        before - self.rest.len()
    }

    pub(super) const fn skip_hex(&mut self) -> usize {
        let before = self.rest.len();
        while let [b'0'..=b'9' | b'A'..=b'F' | b'a'..=b'f', rest @ ..] = self.rest {
            self.rest = rest;
        }
        before - self.rest.len()
    }

    /// Reads any number of digits.
    pub(super) const fn decimal(&mut self) -> Decimal {
        let before = self.rest.len();
        let mut value = 0u64;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            self.rest = rest;
            if value <= u32::MAX as u64 {
                value = value * 10 + (*digit - b'0') as u64;
            }
        }
        Decimal { digits: before - self.rest.len(), value }
    }
}
