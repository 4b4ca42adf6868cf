//! Small questions about tokens.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;

/// Where some tokens start and end. Stable Rust cannot join the two into one span.
#[derive(Clone, Copy)]
pub struct Extent {
    pub first: Span,
    pub last: Span,
}

impl Extent {
    pub fn of(tokens: impl ToTokens) -> Extent {
        let mut spans = tokens.into_token_stream().into_iter().map(|token| token.span());
        let first = spans.next().unwrap_or_else(Span::call_site);
        Extent { first, last: spans.last().unwrap_or(first) }
    }
}

/// Tokens as a person would write them.
pub fn label(tokens: impl ToTokens) -> String {
    let text = tokens.to_token_stream().to_string().replace([' ', '\n'], "").replace(',', ", ");
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

pub fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

/// Whether the name is written as a const's is.
pub fn is_const_name(name: &Ident) -> bool {
    let name = name.to_string();
    name.contains(char::is_uppercase) && !name.contains(char::is_lowercase)
}

/// The tokens, out of the invisible groups that `macro_rules!` puts around what it captured.
pub fn ungrouped(stream: TokenStream) -> Vec<TokenTree> {
    let mut tokens = Vec::new();
    for token in stream {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                tokens.extend(ungrouped(group.stream()));
            }
            token => tokens.push(token),
        }
    }
    tokens
}

/// Every name among the tokens, lifetimes included.
pub fn names(tokens: TokenStream) -> Vec<String> {
    let mut found = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) => found.push(name.to_string()),
            TokenTree::Group(group) => found.extend(names(group.stream())),
            _ => {}
        }
    }
    found
}

/// Splits at the commas that are outside `::<...>`. No part is empty.
pub fn split_at_commas(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut parts = Vec::new();
    let mut part = Vec::<TokenTree>::new();
    let mut depth = 0;
    for token in tokens {
        match &token {
            // A `$meta` of `macro_rules!`.
            TokenTree::Group(group) if group.delimiter() == Delimiter::None && part.is_empty() => {
                part.extend(group.stream());
                continue;
            }
            TokenTree::Punct(punct) => match punct.as_char() {
                ',' if depth == 0 => {
                    parts.push(std::mem::take(&mut part));
                    continue;
                }
                '<' if depth > 0 || opens_generics(&part) => depth += 1,
                '>' if depth > 0 => depth -= 1,
                _ => {}
            },
            _ => {}
        }
        part.push(token);
    }
    parts.push(part);
    parts.retain(|part| !part.is_empty());
    parts
}

/// Whether a `<` after these tokens starts generic arguments, and is no comparison or shift.
fn opens_generics(before: &[TokenTree]) -> bool {
    match before {
        [.., last] if is_punct(last, ':') => true,
        // The keys whose value is a type, as in `like = HashMap<String, u8>`.
        [TokenTree::Ident(key), equals, ..] => {
            is_punct(equals, '=') && (key == "like" || key == "output")
        }
        _ => false,
    }
}
