//! A type as it is written. Its names only decide what is worth asking the compiler.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;

use crate::tokens::{label, names};

/// The names that are expected to have a shape, with no description and nothing untyped.
const COMMON: &[&str] = &[
    "String", "Option", "Vec", "bool", "u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32",
    "i64", "isize", "f32", "f64", "Box", "char", "str", "HashMap", "BTreeMap", "HashSet",
    "BTreeSet", "PathBuf",
];

#[derive(Clone)]
pub struct Ty {
    tokens: TokenStream,
    /// Every name in it, lifetimes included.
    pub names: Vec<String>,
    pub is_common: bool,
}

impl Ty {
    pub fn new(tokens: impl ToTokens) -> Ty {
        let tokens = tokens.into_token_stream();
        let names = names(tokens.clone());
        let is_common = names.iter().all(|name| COMMON.contains(&name.as_str()));
        Ty { tokens, names, is_common }
    }

    pub fn mentions(&self, wanted: &str) -> bool {
        self.names.iter().any(|name| name == wanted)
    }

    pub fn mentions_a_map(&self) -> bool {
        self.names.iter().any(|name| matches!(name.as_str(), "HashMap" | "BTreeMap" | "IndexMap"))
    }

    pub fn uncommon_names(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).filter(|name| !COMMON.contains(name)).collect()
    }

    /// The first name that is not `Option`: `Vec` for `Option<Vec<u8>>`.
    pub fn outer_name(&self) -> &str {
        self.names.iter().find(|name| *name != "Option").map_or("", String::as_str)
    }

    /// Whether it is written with nothing but names and `<>`, unlike `[u8; N]` or `(u8,)`.
    pub fn is_path(&self) -> bool {
        self.tokens.clone().into_iter().all(|token| !matches!(token, TokenTree::Group(_)))
    }

    pub fn label(&self) -> String {
        label(&self.tokens)
    }

    /// A span of the user's own that a warning about this type can have.
    pub fn last_name_span(&self) -> Span {
        let tokens = self.tokens.clone().into_iter();
        let last = tokens.filter(|token| !matches!(token, TokenTree::Punct(_))).last();
        last.map_or_else(Span::call_site, |name| name.span())
    }
}

impl ToTokens for Ty {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tokens.to_tokens(tokens);
    }
}
