//! Character classes in brackets.

use super::escape::Atom;
use super::{ANYTHING, NOTHING, Translator};
use crate::Error;

const POSIX_CLASSES: [&str; 14] = [
    "alnum", "alpha", "ascii", "blank", "cntrl", "digit", "graph", "lower", "print", "punct",
    "space", "upper", "word", "xdigit",
];

impl Translator<'_> {
    /// Translates the rest of a class, after its `[`.
    pub(super) fn class(&mut self) -> Result<(), Error> {
        let negated = self.eat("^");
        self.is_wide |= negated;
        if self.eat("]") {
            self.out += if negated { ANYTHING } else { NOTHING };
            return Ok(());
        }
        self.out += if negated { "[^" } else { "[" };
        while let Some(first) = self.class_atom()? {
            if self.rest.starts_with("-]") || !self.eat("-") {
                self.push_atom(first);
                continue;
            }
            match (first, self.class_atom()?.ok_or_else(unclosed)?) {
                (Atom::CodePoint(first), Atom::CodePoint(last)) => self.push_range(first, last)?,
                // A dash next to a set, as in `[\w-.]`, is a literal.
                (first, last) => {
                    self.push_atom(first);
                    self.push_code_point('-'.into());
                    self.push_atom(last);
                }
            }
        }
        self.out.push(']');
        Ok(())
    }

    /// The next member of a class, or `None` at its `]`.
    fn class_atom(&mut self) -> Result<Option<Atom>, Error> {
        Ok(match self.next_significant().ok_or_else(unclosed)? {
            ']' => None,
            '\\' => Some(self.escaped_atom()?),
            '[' => Some(self.posix_class().unwrap_or(Atom::CodePoint('['.into()))),
            ch => Some(Atom::CodePoint(ch.into())),
        })
    }

    /// Reads the rest of `[:alpha:]` or `[:^alpha:]`.
    fn posix_class(&mut self) -> Option<Atom> {
        let (name, rest) = self.rest.strip_prefix(':')?.split_once(":]")?;
        if !POSIX_CLASSES.contains(&name.strip_prefix('^').unwrap_or(name)) {
            return None;
        }
        self.rest = rest;
        self.beyond_strict = true;
        Some(Atom::Set(format!("[:{name}:]")))
    }

    fn push_range(&mut self, first: u32, last: u32) -> Result<(), Error> {
        if first > last {
            return Err(Error::syntax("a range in a character class is out of order"));
        }
        // Surrogates are not characters, so move either end off them.
        let first = char::from_u32(first).unwrap_or('\u{E000}');
        let last = char::from_u32(last).unwrap_or('\u{D7FF}');
        if first > last {
            self.out += NOTHING;
        } else {
            self.push_code_point(first.into());
            self.out.push('-');
            self.push_code_point(last.into());
        }
        Ok(())
    }
}

fn unclosed() -> Error {
    Error::syntax("unclosed character class")
}
