//! `#[tool(...)]`.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Expr, Lit, LitBool, LitStr};
use tool_core_shared::{Waiver, Warning};

use super::item::Form;
use super::key::{waivers_in, warnings_and_budgets_in, warnings_in};
use super::{Attrs, Example, Item, Key, Place, Text};
use crate::error::Errors;
use crate::tokens::{is_const_name, split_at_commas, ungrouped};

#[derive(Default)]
pub struct ToolAttrs {
    pub name: Option<Name>,
    pub namespace: Option<Name>,
    pub description: Option<Text>,
    pub title: Option<Text>,
    pub output: Option<syn::Type>,
    pub definition: Option<TokenStream>,
    pub like: Option<syn::Type>,
    pub values: Option<Vec<LitStr>>,
    /// Those that are well formed.
    pub examples: Vec<Example>,
    pub allowed_callers: Option<Vec<LitStr>>,
    pub allowed: Vec<Warning>,
    pub warned: Vec<Warning>,
    pub waived: Vec<Waiver>,
    /// Whether some item was not understood, and may have been what a later check misses.
    pub is_incomplete: bool,
    crate_path: Option<TokenStream>,
    switches: Vec<(Key, bool)>,
    items: Vec<(Key, Item)>,
}

/// A tool's name or namespace.
#[derive(Clone)]
pub enum Name {
    Literal(LitStr),
    /// A const `&str`, or a macro that gives one.
    Const(TokenStream),
}

impl Name {
    fn parse(item: &Item) -> Option<Name> {
        if let Some(literal) = item.string() {
            return Some(Name::Literal(literal));
        }
        // `name = search` more likely lacks its quotes.
        let value = ungrouped(item.value()?);
        let is_const = matches!(value.last(), Some(TokenTree::Ident(last)) if is_const_name(last));
        let is_well_formed = is_const && item.value_as::<syn::ExprPath>().is_some();
        (is_well_formed || item.value_as::<syn::Macro>().is_some())
            .then_some(Name::Const(item.value()?))
    }

    pub fn known(&self) -> Option<String> {
        if let Name::Literal(literal) = self { Some(literal.value()) } else { None }
    }
}

impl ToTokens for Name {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Name::Literal(literal) => literal.to_tokens(tokens),
            Name::Const(expression) => expression.to_tokens(tokens),
        }
    }
}

impl ToolAttrs {
    pub fn parse(attrs: &Attrs, place: Place, errors: &mut Errors) -> ToolAttrs {
        let mut found = ToolAttrs::default();
        if let Some(attribute) = &attrs.tool_without_list {
            errors.at(attribute, "write this as a list, such as `#[tool(name = \"...\")]`");
            found.is_incomplete = true;
        }
        for item in &attrs.tool {
            let Some(key) = Key::of(item, place, errors) else {
                found.is_incomplete = true;
                // Its error already asks for a doc comment.
                found.allowed.extend((item.name == "description").then_some(Warning::Undocumented));
                continue;
            };
            let name = key.name();
            if found.item(key).is_some() && !key.can_repeat() {
                errors.at(&item.key, format!("`{name}` is given twice; remove one"));
            } else if found.set(key, item, place, errors).is_none() {
                let form = key.form();
                let is_list = matches!(key, Key::Values | Key::AllowedCallers);
                let literals = if is_list { "string literals and " } else { "" };
                errors.at(
                    item,
                    format!("write this as `{name}{form}`, with {literals}a comma after it"),
                );
                found.is_incomplete = true;
            }
            found.items.push((key, item.clone()));
        }
        if place == Place::Output {
            found.switches.push((Key::Strict, true));
        }
        found
    }

    pub fn items(&self) -> &[(Key, Item)] {
        &self.items
    }

    /// The first item with this key, as it is written.
    pub fn item(&self, wanted: Key) -> Option<&Item> {
        self.items.iter().find(|(key, _)| *key == wanted).map(|(_, item)| item)
    }

    /// `None` if the switch is not written.
    pub fn switch(&self, wanted: Key) -> Option<bool> {
        self.switches.iter().find(|(key, _)| *key == wanted).map(|(_, is_on)| *is_on)
    }

    pub fn is_on(&self, key: Key) -> bool {
        self.switch(key) == Some(true)
    }

    /// Whether `like` or `values` says what JSON the type takes.
    pub fn has_claim(&self) -> bool {
        self.like.is_some() || self.values.is_some()
    }

    pub fn allows(&self, warning: Warning) -> bool {
        self.allowed.contains(&warning)
    }

    pub fn crate_path(&self) -> TokenStream {
        self.crate_path.clone().unwrap_or_else(|| quote!(::tool_core))
    }

    /// `None` if the item does not have the key's form.
    fn set(&mut self, key: Key, item: &Item, place: Place, errors: &mut Errors) -> Option<()> {
        match (key, &item.form) {
            (Key::Name, _) => self.name = Some(Name::parse(item)?),
            (Key::Namespace, _) => self.namespace = Some(Name::parse(item)?),
            (Key::Description, _) => self.description = Some(text(item)?),
            (Key::Title, _) => self.title = Some(text(item)?),
            (Key::Output, _) => self.output = Some(item.value_as()?),
            (Key::Definition, _) => {
                self.definition = Some(item.value_as::<Expr>().and(item.value())?)
            }
            (Key::Like, _) => self.like = Some(item.value_as()?),
            (Key::Values, _) => self.values = Some(strings(item)?),
            (Key::Example, _) => {
                let earlier = self.items.iter().filter(|(key, _)| *key == Key::Example).count();
                self.examples.extend(errors.keep(Example::parse(item.value()?, earlier + 1)));
            }
            (Key::AllowedCallers, _) => self.allowed_callers = Some(strings(item)?),
            (Key::Crate, _) => self.crate_path = Some(path(item)?.into_token_stream()),
            (Key::Allow, Form::List(_)) if place == Place::Toolbox => {
                self.waived.extend(waivers_in(item, errors));
            }
            (Key::Allow, Form::List(_)) if place == Place::Output => {
                let (warnings, budgets) = warnings_and_budgets_in(item, errors);
                self.allowed.extend(warnings);
                self.waived.extend(budgets);
            }
            (Key::Allow, Form::List(_)) => self.allowed.extend(warnings_in(item, errors)),
            (Key::Warn, Form::List(_)) => self.warned.extend(warnings_in(item, errors)),
            (Key::Allow | Key::Warn, _) => return None,
            (_, Form::Bare) => self.switches.push((key, true)),
            _ => self.switches.push((key, item.value_as::<LitBool>()?.value)),
        }
        Some(())
    }
}

/// The value, if it is one expression and may be a `&str`.
fn text(item: &Item) -> Option<Text> {
    if let Expr::Lit(literal) = item.value_as()?
        && !matches!(&literal.lit, Lit::Str(text) if text.suffix().is_empty())
    {
        return None;
    }
    Text::of_value(item)
}

/// A path, bare or in a string.
fn path(item: &Item) -> Option<syn::Path> {
    match item.string() {
        Some(text) => text.parse().ok(),
        None => item.value_as(),
    }
}

/// A list such as `["a", "b"]`.
fn strings(item: &Item) -> Option<Vec<LitStr>> {
    let value = ungrouped(item.value()?);
    let [TokenTree::Group(list)] = value.as_slice() else { return None };
    if list.delimiter() != Delimiter::Bracket {
        return None;
    }
    let parts = split_at_commas(list.stream()).into_iter();
    parts.map(|part| syn::parse2(part.into_iter().collect()).ok()).collect()
}
