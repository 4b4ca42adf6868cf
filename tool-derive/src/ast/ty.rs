//! A type as it is written. Its names only decide what is worth asking the compiler.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{GenericArgument, Ident, PathArguments, PathSegment, Type};

use crate::tokens::{label, names};

/// The names that are expected to have a shape, with no description and nothing untyped.
const COMMON: &[&str] = &[
    "String", "Option", "Vec", "bool", "u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32",
    "i64", "isize", "f32", "f64", "Box", "char", "str", "HashMap", "BTreeMap", "HashSet",
    "BTreeSet", "PathBuf",
];

/// More that have a shape if what they hold does.
const OTHER_CONTAINERS: &[&str] = &["Rc", "Arc", "Cow", "VecDeque", "LinkedList", "BinaryHeap"];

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

    /// Whether it is `own`, bare or inside wrappers that JSON does not show.
    pub fn is_wrapper_of(&self, own: &Ident) -> bool {
        let mentions_own = self.mentions(&own.to_string()) || self.mentions("Self");
        mentions_own && syn::parse2(self.tokens.clone()).is_ok_and(|ty| wraps(&ty, own))
    }

    /// The types in it, under the standard containers, that may have no shape: `Uuid` and `Tag`
    /// for `HashMap<Uuid, Vec<Tag>>`.
    pub fn uncommon_parts(&self) -> Vec<Ty> {
        let mut parts = Vec::new();
        if let Ok(ty) = syn::parse2(self.tokens.clone()) {
            gather_uncommon(&ty, &mut parts);
        }
        parts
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

fn wraps(ty: &Type, own: &Ident) -> bool {
    match ty {
        Type::Group(group) => wraps(&group.elem, own),
        Type::Path(path) => path.path.segments.last().is_some_and(|last| {
            let is_own =
                path.path.segments.len() == 1 && (last.ident == *own || last.ident == "Self");
            let is_wrapper =
                ["Box", "Option", "Rc", "Arc"].iter().any(|wrapper| last.ident == wrapper);
            is_own || is_wrapper && arguments(last).next().is_some_and(|inner| wraps(inner, own))
        }),
        _ => false,
    }
}

fn gather_uncommon(ty: &Type, parts: &mut Vec<Ty>) {
    let is_standard = |segment: &&PathSegment| {
        COMMON.iter().chain(OTHER_CONTAINERS).any(|name| segment.ident == name)
    };
    match ty {
        Type::Group(group) => gather_uncommon(&group.elem, parts),
        Type::Array(array) => gather_uncommon(&array.elem, parts),
        Type::Slice(slice) => gather_uncommon(&slice.elem, parts),
        Type::Tuple(tuple) => tuple.elems.iter().for_each(|item| gather_uncommon(item, parts)),
        Type::Path(path) => match path.path.segments.last().filter(is_standard) {
            Some(container) => arguments(container).for_each(|inner| gather_uncommon(inner, parts)),
            None => parts.push(Ty::new(ty)),
        },
        _ => parts.push(Ty::new(ty)),
    }
}

fn arguments(segment: &PathSegment) -> impl Iterator<Item = &Type> {
    let list = match &segment.arguments {
        PathArguments::AngleBracketed(list) => Some(&list.args),
        _ => None,
    };
    list.into_iter().flatten().filter_map(|argument| match argument {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    })
}
