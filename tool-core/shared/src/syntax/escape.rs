//! What follows a backslash.

use super::{NOTHING, Translator};
use crate::Error;

const DIGIT: &str = "0-9";
const WORD: &str = "0-9A-Za-z_";
const SPACE: &str = r"\t-\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF";

/// Something that matches one character, in or out of a class.
pub(super) enum Atom {
    /// May be a lone surrogate.
    CodePoint(u32),
    /// Already translated.
    Set(String),
}

impl Translator<'_> {
    /// Translates an escape outside a class.
    pub(super) fn escaped_term(&mut self) -> Result<(), Error> {
        let assertions = ["b{start}", "b{end}", "b", "B", "A", "z", "Z"];
        if let Some(assertion) = assertions.iter().find(|assertion| self.eat(assertion)) {
            self.beyond_strict = true;
            // Python's `\Z` is the `regex` crate's `\z`.
            self.out += &format!(r"(?-u:\{})", assertion.replace('Z', "z"));
        } else if self.backreference()? {
            self.unsupported.get_or_insert("a backreference");
            self.out += "(?:)";
        } else {
            let atom = self.escaped_atom()?;
            self.push_atom(atom);
        }
        Ok(())
    }

    fn backreference(&mut self) -> Result<bool, Error> {
        if self.eat("k<") {
            return self.group_name().map(|()| true);
        }
        Ok(!self.rest.starts_with('0') && !self.take_while(|ch| ch.is_ascii_digit()).is_empty())
    }

    pub(super) fn push_atom(&mut self, atom: Atom) {
        match atom {
            Atom::CodePoint(code_point) => self.push_code_point(code_point),
            Atom::Set(set) => self.out += &set,
        }
    }

    pub(super) fn escaped_atom(&mut self) -> Result<Atom, Error> {
        let ch = self.next().ok_or_else(|| Error::syntax("the pattern ends in a backslash"))?;
        let negation = if ch.is_ascii_uppercase() { "^" } else { "" };
        self.is_wide |= matches!(ch, 'D' | 'W' | 'S');
        let set = |members: &str| Atom::Set(format!("[{negation}{members}]"));
        let atom = match ch {
            'd' | 'D' => Some(set(DIGIT)),
            'w' | 'W' => Some(set(WORD)),
            's' | 'S' => Some(set(SPACE)),
            'p' | 'P' => self.property().as_deref().map(set),
            _ => self.escaped_code_point(ch).map(Atom::CodePoint),
        };
        atom.ok_or_else(|| Error::syntax(format_args!(r"invalid escape `\{ch}`")))
    }

    fn property(&mut self) -> Option<String> {
        self.beyond_strict = true;
        if !self.eat("{") {
            return self.next().filter(char::is_ascii_alphabetic).map(|name| format!(r"\p{name}"));
        }
        let property = match self.take_while(|ch| ch != '}') {
            // The one general category that `regex-syntax` leaves out.
            "Cs" | "Surrogate" => NOTHING.to_owned(),
            name => format!(r"\p{{{name}}}"),
        };
        self.eat("}").then_some(property)
    }

    fn escaped_code_point(&mut self, ch: char) -> Option<u32> {
        let braced = self.rest.starts_with('{');
        self.beyond_strict |= matches!(ch, 'a' | 'b' | 'U') || ch == 'x' && braced;
        match ch {
            '0' if !self.rest.starts_with(|ch: char| ch.is_ascii_digit()) => Some(0),
            'a' => Some(0x07),
            'b' => Some(0x08),
            't' => Some(0x09),
            'n' => Some(0x0A),
            'v' => Some(0x0B),
            'f' => Some(0x0C),
            'r' => Some(0x0D),
            'c' => self.next().filter(char::is_ascii_alphabetic).map(|ch| u32::from(ch) % 32),
            'x' | 'u' | 'U' if self.eat("{") => {
                self.hex(self.rest.find('}')?).filter(|_| self.eat("}"))
            }
            'x' => self.hex(2),
            'u' => self.utf16(),
            'U' => self.hex(8),
            _ if ch.is_ascii_alphanumeric() => None,
            _ => Some(ch.into()),
        }
    }

    /// Reads the digits of `\uXXXX`, and a second such escape if the two are a surrogate pair.
    fn utf16(&mut self) -> Option<u32> {
        let high = self.hex(4)?;
        let after_high = self.rest;
        if (0xD800..0xDC00).contains(&high)
            && self.eat(r"\u")
            && let Some(low @ 0xDC00..0xE000) = self.hex(4)
        {
            return Some(0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00));
        }
        self.rest = after_high;
        Some(high)
    }

    fn hex(&mut self, len: usize) -> Option<u32> {
        let (digits, rest) = self.rest.split_at_checked(len)?;
        self.rest = rest;
        let value = u32::from_str_radix(digits, 16).ok()?;
        (!digits.starts_with('+') && value <= char::MAX.into()).then_some(value)
    }
}
