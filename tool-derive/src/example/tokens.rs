//! An example that is written as JSON tokens.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::{Error, Lit, Result};

use super::{Example, MAX_DEPTH};

type Tokens = std::iter::Peekable<std::vec::IntoIter<TokenTree>>;

impl Example {
    pub(super) fn read_tokens(&mut self, written: TokenStream) -> Result<()> {
        let mut tokens = ungrouped(written);
        self.value(&mut tokens, Span::call_site())?;
        match tokens.next() {
            Some(extra) => Err(self.error(extra.span(), "expected a comma after the example")),
            None => Ok(()),
        }
    }

    /// `before` is where a missing value is reported.
    fn value(&mut self, tokens: &mut Tokens, before: Span) -> Result<()> {
        let token = tokens.next().ok_or_else(|| self.error(before, "a value must follow this"))?;
        let span = token.span();
        self.places.push((span, span));
        match token {
            TokenTree::Group(group) if group.delimiter() != Delimiter::Parenthesis => {
                let is_object = group.delimiter() == Delimiter::Brace;
                self.start(if is_object { b'{' } else { b'[' });
                if self.open.len() <= MAX_DEPTH {
                    self.members(&mut ungrouped(group.stream()), is_object)?;
                }
                self.end();
            }
            TokenTree::Punct(sign) if sign.as_char() == '-' => match tokens.next() {
                Some(TokenTree::Literal(digits)) => {
                    self.places.pop();
                    self.places.push((span, digits.span()));
                    self.numeral(&format!("-{digits}"), digits.span())?;
                }
                _ => return Err(self.error(span, "a number must follow this")),
            },
            TokenTree::Literal(literal) => match Lit::new(literal.clone()) {
                Lit::Str(text) if text.suffix().is_empty() => self.string(&text.value()),
                Lit::Int(_) | Lit::Float(_) => self.numeral(&literal.to_string(), span)?,
                _ => return Err(self.error(span, "write a string in plain double quotes")),
            },
            TokenTree::Ident(word) => match &*word.to_string() {
                "null" => self.null(),
                word @ ("true" | "false") => self.boolean(word == "true"),
                "None" | "True" | "False" => {
                    return Err(self.error(span, "JSON writes `null`, `true` and `false`"));
                }
                _ if tokens.peek().is_some_and(|next| next.to_string() != ",") => {
                    let problem =
                        "an example is JSON, not Rust; write the value as the model would";
                    return Err(self.error(span, problem));
                }
                word => {
                    let problem =
                        format!("an example is JSON, not Rust; a string is written \"{word}\"");
                    return Err(self.error(span, &problem));
                }
            },
            TokenTree::Group(_) => return Err(self.error(span, "JSON writes a list in `[...]`")),
            TokenTree::Punct(_) => return Err(self.error(span, "expected a JSON value")),
        }
        Ok(())
    }

    fn members(&mut self, tokens: &mut Tokens, is_object: bool) -> Result<()> {
        while let Some(first) = tokens.peek() {
            let mut before = first.span();
            if is_object {
                if !matches!(first, TokenTree::Literal(key) if key.to_string().starts_with(['"', 'r']))
                {
                    return Err(self.error(before, "a key is a string in double quotes"));
                }
                self.value(tokens, before)?;
                before = match tokens.next() {
                    Some(TokenTree::Punct(colon)) if colon.as_char() == ':' => colon.span(),
                    other => {
                        let at = other.map_or(before, |token| token.span());
                        return Err(self.error(at, "expected `:` and a value after the key"));
                    }
                };
            }
            self.value(tokens, before)?;
            match tokens.next() {
                Some(TokenTree::Punct(comma)) if comma.as_char() == ',' => {}
                Some(other) => return Err(self.error(other.span(), "expected a comma before this")),
                None => {}
            }
        }
        Ok(())
    }

    fn numeral(&mut self, text: &str, span: Span) -> Result<()> {
        let text = text.replace('_', "");
        let problem = match text.parse() {
            Ok(f64::INFINITY | f64::NEG_INFINITY) => "this number is too large for JSON",
            _ => "this is not a JSON number; write it as in `12`, `-0.5` or `1e6`, with no suffix",
        };
        let number = text.parse().map_err(|_| self.error(span, problem))?;
        self.number(&number);
        Ok(())
    }

    fn error(&self, span: Span, problem: &str) -> Error {
        Error::new(span, format!("example {}: {problem}", self.number))
    }
}

/// The tokens, out of the invisible groups that `macro_rules!` puts around what it captured.
fn ungrouped(stream: TokenStream) -> Tokens {
    let mut tokens = Vec::new();
    for token in stream {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                tokens.extend(ungrouped(group.stream()));
            }
            token => tokens.push(token),
        }
    }
    tokens.into_iter().peekable()
}
