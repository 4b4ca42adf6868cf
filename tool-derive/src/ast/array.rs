//! What `tools![...]` is given.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use tool_core_shared::Waiver;

use crate::attr::{Item, waivers_in};
use crate::error::Errors;
use crate::tokens::{is_punct, label, split_at_commas};

pub struct Array {
    pub waived: Vec<Waiver>,
    /// Each with its tokens as they are written.
    pub entries: Vec<(TokenStream, Entry)>,
}

pub enum Entry {
    /// A type that derives `Tool`.
    Type,
    /// A const `ToolDefinition`.
    Definition(TokenStream),
    /// A const `Tools`, after `..`.
    Spread(TokenStream),
}

impl Array {
    pub fn parse(mut tokens: &[TokenTree], errors: &mut Errors) -> Array {
        let mut waived = Vec::new();
        while let [hash, TokenTree::Punct(_), TokenTree::Group(attribute), rest @ ..] = tokens
            && is_punct(hash, '#')
        {
            for item in Item::all(attribute.stream()) {
                if item.name == "allow" && item.is_list() {
                    waived.extend(waivers_in(&item, errors));
                } else {
                    errors.at(item, "expected `allow(...)`, with the limits to waive");
                }
            }
            tokens = rest;
        }
        let mut entries = Vec::new();
        for part in split_at_commas(tokens.iter().cloned().collect()) {
            let written = part.iter().cloned().collect();
            entries.extend(Entry::parse(&part, &written, errors).map(|entry| (written, entry)));
        }
        if !errors.is_empty() {
            // The entry that was not understood may be the one that is loaded.
            waived.push(Waiver::AllDeferred);
        }
        Array { waived, entries }
    }
}

impl Entry {
    fn parse(tokens: &[TokenTree], written: &TokenStream, errors: &mut Errors) -> Option<Entry> {
        match tokens {
            [TokenTree::Group(block)] if block.delimiter() == Delimiter::Brace => {
                Some(Entry::Definition(block.stream()))
            }
            [first, second, tools @ ..]
                if is_punct(first, '.') && is_punct(second, '.') && !tools.is_empty() =>
            {
                Some(Entry::Spread(tools.iter().cloned().collect()))
            }
            _ => {
                let label = label(written);
                let Err(message) = check_is_a_type(written, &label) else {
                    return Some(Entry::Type);
                };
                errors.at(written, message);
                // Read as it was meant, so that its import is not reported as unused.
                let is_builtin = label.starts_with("builtin::") && is_expression(written);
                is_builtin.then(|| Entry::Definition(written.clone()))
            }
        }
    }
}

/// For an entry that has no braces or dots.
fn check_is_a_type(written: &TokenStream, label: &str) -> Result<(), String> {
    let last = label.rsplit("::").next().unwrap_or(label);
    let is_const = !last.contains(char::is_lowercase)
        && (last.contains('_') || last == "DEFINITION" || label.contains("builtin::"));
    let is_type = syn::parse2::<syn::Type>(written.clone()).is_ok();
    if is_type && last.ends_with("TOOLS") {
        Err(format!("to add another array's tools, write `..{label}`"))
    } else if is_type && !is_const {
        Ok(())
    } else if !label.starts_with("..") && is_expression(written) {
        Err(format!("a definition goes in braces; write `{{ {label} }}`"))
    } else {
        let message = "an entry is a tool's type, a const `ToolDefinition` in braces, or `..` and \
                       another array; put a comma after each";
        Err(message.into())
    }
}

fn is_expression(tokens: &TokenStream) -> bool {
    syn::parse2::<syn::Expr>(tokens.clone()).is_ok()
}
