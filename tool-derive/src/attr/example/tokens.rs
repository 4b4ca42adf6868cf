//! An example that is written as JSON tokens.

use proc_macro2::{Delimiter, Group, Ident, Literal, Span, TokenStream, TokenTree};
use syn::{Error, Lit, Result};
use tool_core_shared::limits::EXAMPLE_DEPTH;

use super::{Example, check_numeral};
use crate::tokens::{Extent, is_const_name, is_punct, ungrouped};

type Tokens = std::vec::IntoIter<TokenTree>;

fn tokens_of(stream: TokenStream) -> Tokens {
    ungrouped(stream).into_iter()
}

/// How many tokens the const has that these start with, as in `QUEUE` or `-limits::MAX`.
fn constant_len(tokens: &[TokenTree]) -> Option<usize> {
    let mut rest = match tokens {
        [sign, rest @ ..] if is_punct(sign, '-') => rest,
        all => all,
    };
    loop {
        rest = match rest {
            [_, _, after @ ..] if starts_with_separator(rest) => after,
            [TokenTree::Ident(_), after @ ..] if starts_with_separator(after) => after,
            [TokenTree::Ident(name), after @ ..] if is_const_name(name) => {
                let is_json_word = ["NULL", "TRUE", "FALSE"].iter().any(|word| name == word);
                let ends_here =
                    after.first().is_none_or(|next| is_punct(next, ',') || is_punct(next, ':'));
                return (ends_here && !is_json_word).then_some(tokens.len() - after.len());
            }
            _ => return None,
        };
    }
}

fn starts_with_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [first, second, ..] if is_punct(first, ':') && is_punct(second, ':'))
}

fn take_constant(tokens: &mut Tokens) -> Option<TokenStream> {
    let len = constant_len(tokens.as_slice())?;
    Some(tokens.take(len).collect())
}

impl Example {
    pub(super) fn read_tokens(&mut self) -> Result<()> {
        let mut tokens = tokens_of(self.written.clone());
        self.read_value(&mut tokens, Span::call_site())?;
        match tokens.next() {
            Some(extra) => self.refuse(extra.span(), "expected a comma after the example"),
            None => Ok(()),
        }
    }

    /// `before` is where a missing value is reported.
    fn read_value(&mut self, tokens: &mut Tokens, before: Span) -> Result<()> {
        if let Some(path) = take_constant(tokens) {
            self.extents.push(Extent::of(&path));
            self.value.constant(path);
            return Ok(());
        }
        let Some(token) = tokens.next() else {
            return self.refuse(before, "a value must follow this");
        };
        let span = token.span();
        self.extents.push(Extent { first: span, last: span });
        match token {
            TokenTree::Group(group) => self.read_container(&group),
            TokenTree::Literal(literal) => self.read_literal(literal),
            TokenTree::Ident(word) => self.read_word(&word, tokens),
            TokenTree::Punct(sign) if sign.as_char() == '-' => match tokens.next() {
                Some(TokenTree::Literal(digits)) => {
                    self.extend_to(digits.span());
                    self.read_number(&format!("-{digits}"), digits.span())
                }
                _ => self.refuse(span, "a number must follow this"),
            },
            TokenTree::Punct(_) => self.refuse(span, "expected a JSON value"),
        }
    }

    fn read_container(&mut self, group: &Group) -> Result<()> {
        match group.delimiter() {
            Delimiter::Brace => self.value.start_object(),
            Delimiter::Bracket => self.value.start_array(),
            _ => return self.refuse(group.span(), "JSON writes a list in `[...]`"),
        }
        let mut tokens = tokens_of(group.stream());
        while let Some(first) =
            tokens.as_slice().first().filter(|_| self.value.depth() <= EXAMPLE_DEPTH)
        {
            let mut before = first.span();
            if group.delimiter() == Delimiter::Brace {
                before = self.read_key(&mut tokens, before)?;
            }
            self.read_value(&mut tokens, before)?;
            if let Some(other) = tokens.next().filter(|next| !is_punct(next, ',')) {
                return self.refuse(other.span(), "expected a comma before this");
            }
        }
        self.value.end();
        Ok(())
    }

    /// Returns where its colon is.
    fn read_key(&mut self, tokens: &mut Tokens, span: Span) -> Result<Span> {
        let is_quoted = |key: &Literal| key.to_string().starts_with(['"', 'r']);
        let is_literal =
            matches!(tokens.as_slice(), [TokenTree::Literal(key), ..] if is_quoted(key));
        if !is_literal && constant_len(tokens.as_slice()).is_none() {
            return self.refuse(span, "a key is a string in double quotes");
        }
        self.read_value(tokens, span)?;
        match tokens.next() {
            Some(colon) if is_punct(&colon, ':') => Ok(colon.span()),
            other => {
                let span = other.map_or(span, |token| token.span());
                self.refuse(span, "expected `:` and a value after the key")
            }
        }
    }

    fn read_literal(&mut self, literal: Literal) -> Result<()> {
        match Lit::new(literal.clone()) {
            Lit::Str(text) if text.suffix().is_empty() => self.value.string(&text.value()),
            Lit::Int(_) | Lit::Float(_) => {
                self.read_number(&literal.to_string(), literal.span())?
            }
            _ => return self.refuse(literal.span(), "write a string in plain double quotes"),
        }
        Ok(())
    }

    fn read_word(&mut self, word: &Ident, tokens: &mut Tokens) -> Result<()> {
        let span = word.span();
        match word.to_string().as_str() {
            "null" => self.value.null(),
            "true" => self.value.boolean(true),
            "false" => self.value.boolean(false),
            "None" | "True" | "False" | "NULL" | "TRUE" | "FALSE" => {
                return self.refuse(span, "JSON writes `null`, `true` and `false`");
            }
            _ if tokens.as_slice().first().is_some_and(|next| !is_punct(next, ',')) => {
                let problem = "an example is JSON, not Rust; write the value as the model would";
                return self.refuse(span, problem);
            }
            word => {
                let problem =
                    format!("an example is JSON, not Rust; a string is written \"{word}\"");
                return self.refuse(span, &problem);
            }
        }
        Ok(())
    }

    fn read_number(&mut self, text: &str, span: Span) -> Result<()> {
        let text = text.replace('_', "");
        if let Err(problem) = check_numeral(&text) {
            return self.refuse(span, problem);
        }
        if let Ok(number) = text.parse() {
            self.value.number(&number);
            return Ok(());
        }
        let problem = match text.parse() {
            Ok(f64::INFINITY | f64::NEG_INFINITY) => "this number is too large for JSON",
            _ => "this is not a JSON number; write it as in `12`, `-0.5` or `1e6`, with no suffix",
        };
        self.refuse(span, problem)
    }

    /// Has the latest node end at `last`.
    fn extend_to(&mut self, last: Span) {
        if let Some(extent) = self.extents.last_mut() {
            extent.last = last;
        }
    }

    fn refuse<T>(&self, span: Span, problem: &str) -> Result<T> {
        Err(Error::new(span, self.message(problem)))
    }
}
