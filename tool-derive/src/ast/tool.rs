//! A tool's name and description.

use proc_macro2::Ident;
use syn::LitStr;
use syn::ext::IdentExt;

use crate::attr::{Name, Text, ToolAttrs};

pub struct Tool<'a> {
    /// What it is named after, and where mistakes in the whole of it are reported.
    pub ident: &'a Ident,
    pub doc: Option<&'a Text>,
    pub options: &'a ToolAttrs,
}

impl Tool<'_> {
    /// The name without its namespace.
    pub fn own_name(&self) -> Name {
        let from_ident = || Name::Literal(LitStr::new(&snake_case(self.ident), self.ident.span()));
        self.options.name.clone().unwrap_or_else(from_ident)
    }

    /// The whole name, unless a const has a part in it.
    pub fn known_name(&self) -> Option<String> {
        let own = self.own_name().known()?;
        match &self.options.namespace {
            Some(namespace) => Some(format!("{}_{own}", namespace.known()?)),
            None => Some(own),
        }
    }

    pub fn description(&self) -> Option<&Text> {
        self.options.description.as_ref().or(self.doc)
    }
}

/// `HTTPGet` and `HttpGet` are both `http_get`.
pub fn snake_case(ident: &Ident) -> String {
    let letters: Vec<_> = ident.unraw().to_string().chars().collect();
    let mut name = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 && letter.is_uppercase() && letters[index - 1] != '_' {
            let starts_word = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
            if starts_word || !letters[index - 1].is_uppercase() {
                name.push('_');
            }
        }
        name.extend(letter.to_lowercase());
    }
    name
}
