//! String handling that works in a `const fn`.

/// Messages are cut here, so that no input can make one long.
const CAPACITY: usize = 1200;
const ELLIPSIS: &[u8] = b"...";
/// The most bytes of someone else's text that a message repeats.
const ECHO: usize = 80;

/// A message under construction.
pub struct Text {
    bytes: [u8; CAPACITY + ELLIPSIS.len()],
    len: usize,
}

impl Text {
    pub(crate) const fn new() -> Self {
        Text { bytes: [0; CAPACITY + ELLIPSIS.len()], len: 0 }
    }

    pub(crate) const fn of(parts: &[&str]) -> Self {
        let mut text = Text::new();
        text.all(parts);
        text
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(crate) const fn as_str(&self) -> &str {
        whole_characters(self.bytes.split_at(self.len).0)
    }

    #[inline]
    pub(crate) const fn push(&mut self, part: &str) -> &mut Self {
        self.bytes(part.as_bytes())
    }

    pub(crate) const fn all(&mut self, mut parts: &[&str]) -> &mut Self {
        while let [part, rest @ ..] = parts {
            self.push(part);
            parts = rest;
        }
        self
    }

    #[inline]
    const fn bytes(&mut self, part: &[u8]) -> &mut Self {
        if self.len + part.len() <= CAPACITY {
            self.append(part);
        } else if self.len <= CAPACITY {
            self.end_with(part);
        }
        self
    }

    #[cold]
    const fn end_with(&mut self, part: &[u8]) {
        self.append(whole_characters(part.split_at(CAPACITY - self.len).0).as_bytes());
        self.append(ELLIPSIS);
        // Past the capacity, so that nothing follows the ellipsis.
        while self.len <= CAPACITY {
            self.append(b".");
        }
    }

    #[inline]
    const fn append(&mut self, part: &[u8]) {
        let free = self.bytes.split_at_mut(self.len).1;
        free.split_at_mut(part.len()).0.copy_from_slice(part);
        self.len += part.len();
    }

    /// Writes the start of `text` as a JSON string, so that it cannot pass for our own words.
    pub(crate) const fn quoted(&mut self, text: &[u8]) -> &mut Self {
        self.quoted_up_to(ECHO, text)
    }

    pub(crate) const fn quoted_up_to(&mut self, most: usize, text: &[u8]) -> &mut Self {
        const HEX: &[u8; 16] = b"0123456789abcdef";
        let cut = text.len() > most;
        let mut rest = if cut { whole_characters(text.split_at(most).0).as_bytes() } else { text };
        self.push("\"");
        while let [byte, ..] = rest {
            let width = if byte.is_ascii() { 1 } else { byte.leading_ones() as usize };
            let (character, after) = rest.split_at(width);
            match *character {
                [b'"' | b'\\'] => self.bytes(&[b'\\', *byte]),
                [b'\n'] => self.push("\\n"),
                [0..0x20 | 0x7f] => {
                    self.push("\\u00").bytes(&[HEX[*byte as usize / 16], HEX[*byte as usize % 16]])
                }
                [0xc2, 0x85] => self.push("\\u0085"),
                [0xe2, 0x80, 0xa8] => self.push("\\u2028"),
                [0xe2, 0x80, 0xa9] => self.push("\\u2029"),
                [ascii] => self.bytes(&[ascii]),
                _ => self.bytes(character),
            };
            rest = after;
        }
        self.push(if cut { "\"..." } else { "\"" })
    }

    pub(crate) const fn quoted_list(&mut self, mut items: &[&str]) -> &mut Self {
        while let [item, rest @ ..] = items {
            self.quoted(item.as_bytes()).push(if rest.is_empty() { "" } else { ", " });
            items = rest;
        }
        self
    }

    pub(crate) const fn count(&mut self, count: usize) -> &mut Self {
        self.integer(count as i128)
    }

    pub(crate) const fn integer(&mut self, value: i128) -> &mut Self {
        if value < 0 {
            self.push("-");
        }
        self.digits(value.unsigned_abs(), 1, 0)
    }

    /// Writes 15 significant digits, which is all that a bound written by a person has.
    pub(crate) const fn float(&mut self, value: f64) -> &mut Self {
        if value < 0.0 {
            self.push("-");
        }
        let (mut scaled, mut exponent) = (value.abs(), 14);
        if scaled == 0.0 || !scaled.is_finite() {
            return self.push(if scaled == 0.0 { "0.0" } else { "infinity" });
        }
        while scaled >= 1e15 {
            (scaled, exponent) = (scaled / 10.0, exponent + 1);
        }
        while scaled < 1e14 {
            (scaled, exponent) = (scaled * 10.0, exponent - 1);
        }
        let plain = matches!(exponent, -6..=13);
        let mut decimals = if plain { 14 - exponent } else { 14 } as usize;
        let mut digits = (scaled + 0.5) as u128;
        while decimals > 1 && digits.is_multiple_of(10) {
            (digits, decimals) = (digits / 10, decimals - 1);
        }
        self.digits(digits, decimals + 1, decimals);
        if plain { self } else { self.push("e").integer(exponent) }
    }

    const fn digits(&mut self, mut value: u128, at_least: usize, decimals: usize) -> &mut Self {
        let mut buffer = [0; 40];
        let mut written = 0;
        while value > 0 || written < at_least {
            written += 1;
            buffer[40 - written] = b'0' + (value % 10) as u8;
            value /= 10;
        }
        let (whole, fraction) = buffer.split_at(40 - written).1.split_at(written - decimals);
        if decimals > 0 { self.bytes(whole).push(".").bytes(fraction) } else { self.bytes(whole) }
    }
}

impl From<Text> for String {
    fn from(text: Text) -> String {
        text.as_str().to_owned()
    }
}

/// The text in `bytes`, less a character that a cut left incomplete.
pub(crate) const fn whole_characters(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(error) => whole_characters(bytes.split_at(error.valid_up_to()).0),
    }
}

#[inline]
pub(crate) const fn same_bytes(mut left: &[u8], mut right: &[u8]) -> bool {
    if left.len() != right.len() {
        return false;
    }
    while let (&[a, b, c, d, ref left_rest @ ..], &[w, x, y, z, ref right_rest @ ..]) =
        (left, right)
    {
        if (a ^ w) | (b ^ x) | (c ^ y) | (d ^ z) != 0 {
            return false;
        }
        (left, right) = (left_rest, right_rest);
    }
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right) {
        if *a != *b {
            return false;
        }
        (left, right) = (left_rest, right_rest);
    }
    true
}

pub(crate) const fn same(left: &str, right: &str) -> bool {
    same_bytes(left.as_bytes(), right.as_bytes())
}

pub(crate) const fn position(names: &[&str], wanted: &[u8]) -> Option<usize> {
    let mut index = 0;
    while index < names.len() {
        if same_bytes(names[index].as_bytes(), wanted) {
            return Some(index);
        }
        index += 1;
    }
    None
}

/// Folds one more word into a hash.
#[inline]
pub(crate) const fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word) as u128 * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

pub(crate) const fn hash(seed: u64, mut bytes: &[u8]) -> u64 {
    let mut hash = mix(seed, bytes.len() as u64);
    while let &[a, b, c, d, e, f, g, h, ref rest @ ..] = bytes {
        (hash, bytes) = (mix(hash, u64::from_le_bytes([a, b, c, d, e, f, g, h])), rest);
    }
    let mut tail = 1;
    while let [byte, rest @ ..] = bytes {
        (tail, bytes) = (tail << 8 | *byte as u64, rest);
    }
    mix(hash, tail)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_read_as_written() {
        for written in ["0.1", "-12.5", "480.0", "0.000125", "1.0e300", "2.5e-9", "0.0"] {
            assert_eq!(Text::new().float(written.parse().unwrap()).as_str(), written);
        }
    }

    #[test]
    fn a_full_message_ends_on_a_character() {
        for offset in 0..4 {
            let text = Text::of(&[&"a".repeat(offset), &"🦀".repeat(400), "more"]);
            assert!(text.as_str().trim_end_matches('.').ends_with('🦀'));
        }
    }
}
