//! `#[tool(...)]`.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, Expr, Lit, LitBool, LitStr, Meta};

use super::{Item, items, split};
use crate::advice;
use crate::emit::Errors;

/// What the attribute is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Tool,
    Type,
    Variant,
    Field,
    Toolbox,
}

/// The limits of an array by name, with the `Limit` of each.
pub const WAIVERS: [(&str, &str); 6] = [
    ("strict_tools", "StrictTools"),
    ("optional_parameters", "OptionalParameters"),
    ("union_parameters", "UnionParameters"),
    ("cache_breakpoints", "CacheBreakpoints"),
    ("deferred_tools", "DeferredTools"),
    ("all_deferred", ""),
];

const ON_TOOL: &[&str] = &[
    "name",
    "namespace",
    "description",
    "example",
    "strict",
    "defer_loading",
    "allowed_callers",
    "eager_input_streaming",
    "keep_refs",
    "allow_unknown_keys",
    "no_repair",
    "check_at_runtime",
    "allow",
    "warn",
    "crate",
];

impl Place {
    fn keys(self) -> &'static [&'static str] {
        match self {
            Place::Tool => ON_TOOL,
            Place::Type => &["check_at_runtime", "allow", "crate"],
            Place::Variant => &["allow"],
            Place::Field => &["check_at_runtime", "hide_default", "allow"],
            Place::Toolbox => &["allow", "crate"],
        }
    }
}

#[derive(Default)]
pub struct ToolAttrs {
    pub name: Option<LitStr>,
    pub namespace: Option<LitStr>,
    pub description: Option<TokenStream>,
    pub examples: Vec<TokenStream>,
    pub allowed_callers: Option<(TokenStream, Vec<LitStr>)>,
    pub allowed: Vec<&'static str>,
    pub warned: Vec<&'static str>,
    krate: Option<TokenStream>,
    /// The keys that are on or off.
    switches: Vec<(&'static str, bool)>,
    /// Whether some item was not understood, and may have been what a later check misses.
    pub incomplete: bool,
}

impl ToolAttrs {
    pub fn read(attrs: &[Attribute], place: Place, errors: &mut Errors) -> ToolAttrs {
        let (mut found, mut seen) = (ToolAttrs::default(), Vec::new());
        for attr in attrs.iter().filter(|it| it.path().is_ident("tool")) {
            if !matches!(attr.meta, Meta::List(_)) {
                errors.at(attr, "write this as a list, such as `#[tool(name = \"...\")]`");
                found.incomplete = true;
            }
        }
        for item in items(attrs, "tool") {
            let Some(key) = key_of(&item, place, errors) else {
                found.incomplete = true;
                // Its error already asks for a doc comment.
                found.allowed.extend((item.name == "description").then_some("undocumented"));
                continue;
            };
            if seen.contains(&key) && !matches!(key, "example" | "allow" | "warn") {
                errors.at(&item.key, format!("`{key}` is given twice; remove one"));
            } else if let Err(form) = found.set(key, &item, place, errors) {
                errors.at(&item, format!("write this as `{key}{form}`, with a comma after it"));
                found.incomplete = true;
            }
            seen.push(key);
        }
        // There it is an error.
        found.allowed.extend(found.is_on("strict").then_some("untyped"));
        found
    }

    pub fn switch(&self, key: &str) -> Option<bool> {
        self.switches.iter().find_map(|(name, on)| (*name == key).then_some(*on))
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.switch(key) == Some(true)
    }

    pub fn krate(&self) -> TokenStream {
        self.krate.clone().unwrap_or_else(|| quote!(::tool_core))
    }

    /// Fails with the form that the item should have.
    fn set(
        &mut self,
        key: &'static str,
        item: &Item,
        place: Place,
        errors: &mut Errors,
    ) -> Result<(), &'static str> {
        const TEXT: &str = " = \"...\"";
        match key {
            "name" => self.name = Some(item.string().ok_or(TEXT)?),
            "namespace" => self.namespace = Some(item.string().ok_or(TEXT)?),
            "description" => {
                self.description = Some(item.value.clone().filter(is_text).ok_or(TEXT)?)
            }
            "example" => self.examples.push(item.value.clone().ok_or(" = {\"key\": \"value\"}")?),
            "allowed_callers" => {
                let callers = item.value.clone().and_then(strings).ok_or(" = [\"direct\"]")?;
                self.allowed_callers = Some((item.to_token_stream(), callers));
            }
            "crate" => {
                let path = match item.string() {
                    Some(text) => text.parse::<syn::Path>().ok(),
                    None => item.value.clone().and_then(|path| syn::parse2(path).ok()),
                };
                self.krate = Some(path.ok_or(" = path")?.into_token_stream());
            }
            "allow" | "warn" => {
                item.list.as_ref().ok_or("(name)")?;
                let known = match place {
                    Place::Toolbox => &WAIVERS.map(|(name, _)| name)[..],
                    _ => advice::NAMES,
                };
                let names = if key == "allow" { &mut self.allowed } else { &mut self.warned };
                names.extend(names_among(item, known, errors));
            }
            _ if item.list.is_some() || item.malformed => return Err(""),
            _ => {
                let on = item.value.clone().map(syn::parse2::<LitBool>).transpose().or(Err(""))?;
                self.switches.push((key, on.is_none_or(|it| it.value)));
            }
        }
        Ok(())
    }
}

/// The key of an item. A misspelt one is reported and then read as what was meant.
fn key_of(item: &Item, place: Place, errors: &mut Errors) -> Option<&'static str> {
    let (name, keys) = (&*item.name, place.keys());
    let Some(key) = item.key.as_ref().filter(|_| !item.negated) else {
        errors.at(item, format!("expected one of {}", quoted(keys)));
        return None;
    };
    let message = match name {
        _ if keys.contains(&name) => return keys.iter().find(|it| **it == name).copied(),
        "cache_control" | "cached" => {
            "caching belongs to a place in the array; write `.cached(Ttl::FiveMinutes)` on \
             `tools![...]`, or on this tool's `DEFINITION` there"
        }
        "hide_default" => "`hide_default` goes on a field",
        "description" if place != Place::Toolbox => "write a doc comment here instead",
        "examples" | "input_examples" if place == Place::Tool => {
            "write `example = {...}`, once for each example"
        }
        _ if ON_TOOL.contains(&name) => "this goes on the type that has `#[derive(Tool)]`",
        _ => return unknown(key, "attribute", keys, errors),
    };
    errors.at(key, message);
    None
}

/// The names in `item`'s list, each of which must be one of `known`.
pub fn names_among(item: &Item, known: &[&'static str], errors: &mut Errors) -> Vec<&'static str> {
    let name = |item: Item| match (&item.key, known.iter().find(|it| **it == item.name)) {
        (Some(_), Some(name)) if !item.malformed => Some(*name),
        (Some(key), None) => unknown(key, "name", known, errors),
        _ => {
            errors.at(item, format!("expected one of {}", quoted(known)));
            None
        }
    };
    item.nested().into_iter().filter_map(name).collect()
}

fn unknown(
    key: &Ident,
    what: &str,
    known: &[&'static str],
    errors: &mut Errors,
) -> Option<&'static str> {
    let near = tool_core_shared::nearest(key.to_string().as_bytes(), known);
    let advice = match near {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("expected one of {}", quoted(known)),
    };
    errors.at(key, format!("unknown {what} `{key}`; {advice}"));
    near
}

/// Whether this is one expression, and may be a `&str`.
fn is_text(value: &TokenStream) -> bool {
    match syn::parse2(value.clone()) {
        Ok(Expr::Lit(literal)) => matches!(literal.lit, Lit::Str(text) if text.suffix().is_empty()),
        other => other.is_ok(),
    }
}

fn quoted(names: &[&str]) -> String {
    format!("`{}`", names.join("`, `"))
}

fn strings(value: TokenStream) -> Option<Vec<LitStr>> {
    match &value.into_iter().collect::<Vec<_>>()[..] {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => {
            strings(group.stream())
        }
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::Bracket => {
            let parts = split(group.stream()).into_iter();
            parts.map(|part| syn::parse2(part.into_iter().collect()).ok()).collect()
        }
        _ => None,
    }
}
