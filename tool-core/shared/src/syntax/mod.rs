//! Parsing ECMA-262 patterns, by rewriting them in the syntax of `regex-syntax`.

mod class;
mod escape;
mod group;

use self::group::{Flags, OpenGroup};
use crate::Error;
use regex_syntax::hir::Hir;

const MAX_STRICT_BOUND: u32 = 100;

const ANYTHING: &str = "(?s:.)";
const NOT_LINE_TERMINATOR: &str = r"[^\n\r\u2028\u2029]";
/// Rust has no `[]`.
const NOTHING: &str = "[a&&b]";

pub(crate) struct Pattern {
    pub(crate) hir: Hir,
    pub(crate) fits_strict: bool,
}

pub(crate) fn parse(source: &str) -> Result<Pattern, Error> {
    let mut translator = Translator { rest: source, ..Translator::default() };
    while let Some(ch) = translator.next_significant() {
        translator.term(ch)?;
    }
    let hir = regex_syntax::parse(&translator.out).map_err(|error| match error {
        // The whole message would quote the translation, which the user did not write.
        regex_syntax::Error::Parse(error) => Error::syntax(error.kind()),
        regex_syntax::Error::Translate(error) => Error::syntax(error.kind()),
        _ => Error::syntax("unrecognized syntax"),
    })?;
    match translator.unsupported {
        Some(feature) => Err(Error::Unsupported(feature)),
        None => Ok(Pattern { hir, fits_strict: !translator.beyond_strict }),
    }
}

#[derive(Default)]
struct Translator<'a> {
    rest: &'a str,
    out: String,
    flags: Flags,
    open_groups: Vec<OpenGroup>,
    unrepeatable: bool,
    /// Whether the last term is or holds a wide class: `.`, `[^...]`, `\S`, `\D` or `\W`.
    is_wide: bool,
    beyond_strict: bool,
    /// Reported last, so that it does not hide a syntax error.
    unsupported: Option<&'static str>,
}

impl<'a> Translator<'a> {
    fn term(&mut self, ch: char) -> Result<(), Error> {
        if let Some(quantifier) = self.quantifier(ch)? {
            // Only Rust repeats an anchor or a repetition, as in `a{2}{3}`.
            self.beyond_strict |= self.unrepeatable;
            self.unrepeatable = true;
            self.out += &quantifier;
            // Laziness changes where a match ends, but not whether there is one.
            self.eat("?");
            return Ok(());
        }
        self.unrepeatable = matches!(ch, '^' | '$');
        self.is_wide = ch == '.';
        match ch {
            '\\' => self.escaped_term()?,
            '[' => self.class()?,
            '(' => self.open_group()?,
            ')' => self.close_group(),
            '.' if self.flags.dot_all => self.out += ANYTHING,
            '.' => self.out += NOT_LINE_TERMINATOR,
            '^' | '$' | '|' => self.out.push(ch),
            _ => self.push_code_point(ch.into()),
        }
        if let Some(group) = self.open_groups.last_mut() {
            group.is_wide |= self.is_wide;
        }
        Ok(())
    }

    fn quantifier(&mut self, ch: char) -> Result<Option<String>, Error> {
        match ch {
            // Braces keep one quantifier from reading as the lazy mark of another.
            '*' => Ok(Some("{0,}".into())),
            '+' => Ok(Some("{1,}".into())),
            '?' => Ok(Some("{0,1}".into())),
            '{' => self.bounds(),
            _ => Ok(None),
        }
    }

    /// Reads the rest of `{n}`, `{n,}` or `{n,m}`. Any other `{` is a literal.
    fn bounds(&mut self) -> Result<Option<String>, Error> {
        let start = self.rest;
        let verbose = self.flags.verbose;
        let bounds = self.take_while(|ch| ch.is_ascii_digit() || ch == ',' || verbose && ch == ' ');
        let bounds = bounds.replace(' ', "");
        let (min, max) = bounds.split_once(',').unwrap_or((&bounds, ""));
        if min.is_empty() || max.contains(',') || !self.eat("}") {
            self.rest = start;
            return Ok(None);
        }
        for bound in [min, max].into_iter().filter(|bound| !bound.is_empty()) {
            let bound: u32 = bound.parse().map_err(|_| Error::TooLarge)?;
            self.beyond_strict |= bound > MAX_STRICT_BOUND;
        }
        // `^.{1,80}$` makes a grammar that the API refuses as too complex.
        self.beyond_strict |= self.is_wide;
        Ok(Some(format!("{{{bounds}}}")))
    }

    fn push_code_point(&mut self, code_point: u32) {
        match char::from_u32(code_point) {
            Some(ch) => regex_syntax::escape_into(ch.encode_utf8(&mut [0; 4]), &mut self.out),
            // UTF-8 text holds no lone surrogate.
            None => self.out += NOTHING,
        }
    }

    /// The next character that is not white space or a comment under `(?x)`.
    fn next_significant(&mut self) -> Option<char> {
        loop {
            match self.next()? {
                '#' if self.flags.verbose => _ = self.take_while(|ch| ch != '\n'),
                ch if self.flags.verbose && ch.is_whitespace() => {}
                ch => return Some(ch),
            }
        }
    }

    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let ch = chars.next();
        self.rest = chars.as_str();
        ch
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|ch| !keep(ch)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }
}
