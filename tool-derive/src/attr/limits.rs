//! Constraints, from `#[schemars]`, `#[validate]` and `#[garde]`. As in schemars, the first wins.

use proc_macro2::{Delimiter, Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, Lit, LitStr};
use tool_core_shared::Error;

use super::{Item, items};
use crate::emit::Errors;

#[derive(Default)]
pub struct Limits {
    pub list: Vec<Limit>,
    pub required: bool,
    pub(super) suspect: bool,
}

pub struct Limit {
    /// The item as it is written.
    pub source: TokenStream,
    family: &'static str,
    /// A `Rule`. If the limit is a hole, one of the right sort that any value meets.
    pub rule: TokenStream,
    /// Why it is not known at compile time, as a `&str` expression.
    pub hole: Option<TokenStream>,
    /// Whether it is a pattern that not even calls can be checked against.
    pub unenforced: bool,
}

const FORMATS: [(&str, &str); 5] =
    [("email", "Email"), ("url", "Uri"), ("ip", "Ip"), ("ipv4", "Ipv4"), ("ipv6", "Ipv6")];

pub fn is_limit(item: &Item) -> bool {
    let name = &*item.name;
    matches!(name, "length" | "range" | "regex" | "pattern" | "contains" | "required" | "inner")
        || FORMATS.iter().any(|(format, _)| *format == name)
}

impl Limits {
    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty() && !self.required
    }

    /// `extended` are the keywords that an `extend` sets.
    pub(super) fn read(
        schemars: &[Item],
        attrs: &[Attribute],
        extended: &[String],
        errors: &mut Errors,
    ) -> Limits {
        let (validate, garde) = (items(attrs, "validate"), items(attrs, "garde"));
        let sources = [("schemars", schemars), ("validate", &validate), ("garde", &garde)];
        let all = sources.iter().flat_map(|(from, items)| items.iter().map(|item| (*from, item)));
        Limits::gather(&all.collect::<Vec<_>>(), extended, errors)
    }

    fn gather(items: &[(&str, &Item)], extended: &[String], errors: &mut Errors) -> Limits {
        let (mut limits, mut inner) = (Limits::default(), Vec::new());
        for &(from, item) in items {
            let limit = match (&*item.name, from) {
                ("required", _) => {
                    limits.required = true;
                    continue;
                }
                ("inner", "schemars" | "garde") => {
                    inner.push((from, item, item.nested()));
                    continue;
                }
                ("length" | "range", _) => bounds(item, from, extended, errors),
                ("regex", "schemars" | "validate")
                | ("pattern", "schemars" | "garde")
                | ("contains", _) => pattern(item, errors),
                (name, _) => match FORMATS.iter().find(|(format, _)| *format == name) {
                    Some((_, format)) => {
                        let format = quote::format_ident!("{format}");
                        Some(Limit::new(item, "format", quote!(Format(__tool::Format::#format))))
                    }
                    None => continue,
                },
            };
            match limit.filter(|new| limits.list.iter().all(|old| old.family != new.family)) {
                Some(limit) => limits.list.push(limit),
                None => limits.suspect |= from == "schemars",
            }
        }
        if let [(_, first, _), ..] = &inner[..] {
            let nested =
                inner.iter().flat_map(|(from, _, items)| items.iter().map(|it| (*from, it)));
            let each = Limits::gather(&nested.collect::<Vec<_>>(), extended, errors);
            let rules = each.list.iter().map(|limit| &limit.rule);
            limits.suspect |= each.suspect;
            limits.list.extend((!each.list.is_empty()).then(|| Limit {
                hole: each.list.iter().find_map(|limit| limit.hole.clone()),
                unenforced: each.list.iter().any(|limit| limit.unenforced),
                ..Limit::new(first, "inner", quote!(Items(&[#(#rules),*])))
            }));
        }
        limits
    }
}

impl Limit {
    fn new(item: &Item, family: &'static str, rule: TokenStream) -> Limit {
        let (source, rule) = (item.to_token_stream(), quote!(__tool::Rule::#rule));
        Limit { source, family, rule, hole: None, unenforced: false }
    }
}

fn bounds(item: &Item, from: &str, extended: &[String], errors: &mut Errors) -> Option<Limit> {
    let (mut min, mut max, mut hole) = (None, None, None);
    for part in item.nested() {
        // A bound may be written as a string that holds it.
        let value = part.string().map_or(part.value.clone(), |text| text.parse().ok());
        let (sets_min, sets_max) = match &*part.name {
            "min" => (true, false),
            "max" => (false, true),
            "equal" => (true, true),
            _ if from == "schemars" => return None,
            name @ ("exclusive_min" | "exclusive_max") => {
                let key =
                    if name.ends_with("min") { "exclusiveMinimum" } else { "exclusiveMaximum" };
                if !extended.iter().any(|it| it == key) {
                    let way_out = format!("add `#[schemars(extend(\"{key}\" = ...))]`");
                    errors.at(
                        &part,
                        format!("schemars leaves `{name}` out of the schema; {way_out}"),
                    );
                }
                continue;
            }
            _ => continue,
        };
        let value = value?;
        if !is_const(value.clone()) {
            hole = Some(quote!("its bound is not a constant; write a literal or a `const`"));
            continue;
        }
        min = if sets_min { Some(value.clone()) } else { min };
        max = if sets_max { Some(value) } else { max };
    }
    let limit = if item.name == "length" {
        let count = |bound: TokenStream| match syn::parse2(bound.clone()) {
            Ok(Lit::Int(count)) if count.suffix().is_empty() => bound,
            _ => quote!(const { (#bound) as __tool::u64 }),
        };
        let (min, max) = (min.map_or(quote!(0), count), max.map_or(quote!(!0), count));
        Limit::new(item, "length", quote!(length(#min, #max)))
    } else {
        let [min, max] =
            [min, max].map(|bound| match bound.map(|it| (syn::parse2(it.clone()), it)) {
                None => quote!(__tool::None),
                Some((Ok(Lit::Int(whole)), bound)) if whole.suffix().is_empty() => {
                    quote!(__tool::Some(__tool::Number::Integer(#bound)))
                }
                Some((_, bound)) => quote! {
                    __tool::Some(const { __tool::Number::cast((#bound) as _, (#bound) as _).as_written() })
                },
            });
        Limit::new(item, "range", quote!(Range(#min, #max)))
    };
    Some(Limit { hole, ..limit })
}

/// Whether the expression is arithmetic on literals and paths: no call, macro, field or deref.
fn is_const(expression: TokenStream) -> bool {
    let mut after_operand = false;
    expression.into_iter().all(|token| {
        let follows = std::mem::replace(&mut after_operand, !matches!(token, TokenTree::Punct(_)));
        match token {
            TokenTree::Group(group) => {
                matches!(group.delimiter(), Delimiter::Parenthesis | Delimiter::None)
                    && !follows
                    && !group.stream().is_empty()
                    && is_const(group.stream())
            }
            TokenTree::Punct(punct) => {
                "+-/%:<".contains(punct.as_char()) || punct.as_char() == '*' && follows
            }
            TokenTree::Ident(_) | TokenTree::Literal(_) => true,
        }
    })
}

fn pattern(item: &Item, errors: &mut Errors) -> Option<Limit> {
    let named = item.nested().into_iter().find(|it| it.name == "pattern" || it.name == "path");
    let value = match named {
        // In `validate`, a string is the path of a regex.
        Some(named) if named.name == "path" => quote!(path),
        Some(named) if named.value.is_some() => named.value?,
        _ if item.name == "regex" => return None,
        _ => item.list.as_ref()?.stream(),
    };
    let limit = |source: &str, table: &[u8]| {
        let table = Literal::byte_string(table);
        Limit::new(
            item,
            "pattern",
            quote!(Pattern(__tool::Pattern { source: #source, table: #table })),
        )
    };
    let Ok(literal) = syn::parse2::<LitStr>(value) else {
        let hole = Some(quote!("its pattern is not a literal; write it in place"));
        return Some(Limit { hole, ..limit("", &[]) });
    };
    let source = match &*item.name {
        "contains" => tool_core_shared::escape(&literal.value()),
        _ => literal.value(),
    };
    let hole = match tool_core_shared::compile(&source, tool_core_shared::LARGEST_TABLE) {
        Ok(table) => return Some(limit(&source, &table)),
        Err(Error::Unsupported(_)) => quote!(__tool::LOOKAROUND),
        Err(Error::TooLarge) => quote!("its pattern is too large; use smaller `{n,m}` counts"),
        Err(Error::Syntax(cause)) => {
            errors.at(literal, format!("this pattern does not parse: {cause}"));
            return None;
        }
    };
    Some(Limit { hole: Some(hole), unenforced: true, ..limit("", &[]) })
}
