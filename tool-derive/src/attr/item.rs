//! The items of an attribute, as tokens. Their values need not be Rust: an example is JSON.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, LitStr, Meta};

/// `key`, `!key`, `key = value` or `key(list)`.
pub struct Item {
    /// Empty if the item starts with no name.
    pub name: String,
    pub key: Option<Ident>,
    pub negated: bool,
    pub value: Option<TokenStream>,
    pub list: Option<Group>,
    /// Whether anything else follows, as it does where a comma is missing.
    pub malformed: bool,
    tokens: Vec<TokenTree>,
}

impl Item {
    fn new(tokens: Vec<TokenTree>) -> Item {
        let negated = is_punct(&tokens[0], '!');
        let (key, rest) = match &tokens[usize::from(negated)..] {
            [TokenTree::Ident(key), rest @ ..] => (Some(key.clone()), rest),
            other => (None, other),
        };
        let (value, list, malformed) = match rest {
            [] => (None, None, false),
            [TokenTree::Group(list)] => (None, Some(list.clone()), false),
            [equals, value @ ..] if is_punct(equals, '=') && !value.is_empty() => {
                (Some(value.iter().cloned().collect()), None, false)
            }
            _ => (None, None, true),
        };
        let name = key.as_ref().map(Ident::to_string).unwrap_or_default();
        Item { name, key, negated, value, list, malformed, tokens }
    }

    pub fn nested(&self) -> Vec<Item> {
        self.list.as_ref().map_or(Vec::new(), |list| Item::all(list.stream()))
    }

    /// The value, if it is a string literal.
    pub fn string(&self) -> Option<LitStr> {
        syn::parse2(self.value.clone()?).ok()
    }

    pub fn all(tokens: TokenStream) -> Vec<Item> {
        split(tokens).into_iter().map(Item::new).collect()
    }
}

impl ToTokens for Item {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.tokens.iter().cloned());
    }
}

/// The items of every `#[name(...)]`.
pub fn items(attrs: &[Attribute], name: &str) -> Vec<Item> {
    let lists = attrs.iter().filter_map(|attr| match &attr.meta {
        Meta::List(list) if list.path.is_ident(name) => Some(list.tokens.clone()),
        _ => None,
    });
    lists.flat_map(Item::all).collect()
}

/// Splits at the commas that are outside `::<...>`. No part is empty.
pub fn split(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let (mut parts, mut part, mut depth) = (Vec::new(), Vec::<TokenTree>::new(), 0);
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
                '<' if depth > 0 || part.last().is_some_and(|it| is_punct(it, ':')) => depth += 1,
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

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}
