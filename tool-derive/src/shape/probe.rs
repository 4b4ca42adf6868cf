//! Asks a type for its shape. Names only decide what is worth asking, never the answer.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use crate::emit::label;

/// The names that are expected to have a shape, with no description and nothing untyped.
const COMMON: &[&str] = &[
    "String", "Option", "Vec", "bool", "u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32",
    "i64", "isize", "f32", "f64", "Box", "char", "str", "HashMap", "BTreeMap", "HashSet",
    "BTreeSet", "PathBuf",
];

const FEATURES: &[(&str, &[&str])] = &[
    ("uuid", &["Uuid"]),
    ("url", &["Url"]),
    ("indexmap", &["IndexMap", "IndexSet"]),
    ("chrono", &["NaiveDate", "NaiveTime", "NaiveDateTime", "Utc", "FixedOffset"]),
    ("jiff", &["Timestamp", "civil"]),
];

/// A type as it is written.
pub struct Written {
    pub tokens: TokenStream,
    /// Every name in it, lifetimes included.
    names: Vec<String>,
}

impl Written {
    pub fn new(tokens: TokenStream) -> Written {
        fn gather(tokens: TokenStream, names: &mut Vec<String>) {
            for token in tokens {
                match token {
                    TokenTree::Ident(name) => names.push(name.to_string()),
                    TokenTree::Group(group) => gather(group.stream(), names),
                    _ => {}
                }
            }
        }
        let mut names = Vec::new();
        gather(tokens.clone(), &mut names);
        Written { tokens, names }
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.names.iter().any(|it| it == name)
    }

    pub fn is_common(&self) -> bool {
        self.names.iter().all(|name| COMMON.contains(&&**name))
    }

    pub fn shape(&self) -> TokenStream {
        let ty = &self.tokens;
        if self.is_common() {
            return quote!(__tool::Probe::<#ty>::SHAPE);
        }
        let feature = FEATURES.iter().find(|(_, types)| types.iter().any(|it| self.mentions(it)));
        let mut others = self.names.iter().filter(|name| !COMMON.contains(&&***name));
        let cause = match (feature, others.next(), others.next()) {
            (Some((feature, _)), ..) => {
                format!("`{}` needs tool-core's `{feature}` feature; turn it on", label(ty))
            }
            (_, Some(only), None) => {
                format!("`{only}` does not derive `ToolType`; add that derive")
            }
            _ => format!("a type in `{}` does not derive `ToolType`; add that derive", label(ty)),
        };
        let outline = self.outline();
        quote!(__tool::Probe::<#ty>::SHAPE.or(#outline, &#cause))
    }

    /// A hole, without a look at the type's own shape.
    pub fn unseen(&self, cause: &str) -> TokenStream {
        let outline = self.outline();
        quote!(__tool::Shape::UNKNOWN.or(#outline, &#cause))
    }

    /// The shape as a part of an object that has other keys.
    pub fn flattened(&self, shape: &TokenStream) -> TokenStream {
        let ty = &self.tokens;
        quote!(#shape.flattened(__tool::Probe::<#ty>::SCHEMA))
    }

    fn outline(&self) -> TokenStream {
        let ty = &self.tokens;
        match &self.names[..] {
            [outer, _, _, ..] if outer == "Option" => quote!(__tool::Probe::<#ty>::OPTION_OUTLINE),
            _ => quote!(__tool::Probe::<#ty>::OUTLINE),
        }
    }
}
