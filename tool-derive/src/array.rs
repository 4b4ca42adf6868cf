//! `tools![...]`.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::attr::{Item, WAIVERS, names_among, split};
use crate::emit::{self, Errors, blame, ends, label};

/// One entry: the tokens to blame, and its `Part`.
pub struct Entry {
    written: TokenStream,
    part: TokenStream,
}

impl Entry {
    pub fn of_type(ty: TokenStream) -> Entry {
        let label = label(&ty);
        Entry { part: quote!(One(#label, <#ty as __tool::Tool>::DEFINITION)), written: ty }
    }

    fn parse(tokens: &[TokenTree]) -> syn::Result<Entry> {
        let written: TokenStream = tokens.iter().cloned().collect();
        let label = label(&written);
        let part = match tokens {
            [TokenTree::Group(block)] if block.delimiter() == Delimiter::Brace => {
                let (definition, label) = (block.stream(), emit::label(block.stream()));
                quote!(One(#label, { #definition }))
            }
            [_, _, tools @ ..] if label.starts_with("..") && !tools.is_empty() => {
                quote!(Spread(#label, #(#tools)*))
            }
            _ => {
                let is_value = label.contains("builtin::") || label.ends_with("::DEFINITION");
                let message = if label.ends_with("TOOLS") {
                    format!("to add another array's tools, write `..{label}`")
                } else if is_value || syn::parse2::<syn::Type>(written.clone()).is_err() {
                    "an entry is a tool's type, a const `ToolDefinition` in braces, or `..` and \
                     another array; put an expression in braces, and a comma after each entry"
                        .into()
                } else {
                    return Ok(Entry::of_type(written));
                };
                return Err(syn::Error::new_spanned(written, message));
            }
        };
        Ok(Entry { written, part })
    }
}

pub fn expand(input: TokenStream) -> TokenStream {
    let tokens: Vec<_> = input.into_iter().collect();
    let [TokenTree::Group(krate), rest @ ..] = &tokens[..] else {
        return quote!(::core::compile_error!("call this as `tool_core::tools!`"));
    };
    let (mut rest, mut errors, mut waived) = (rest, Errors::default(), Vec::new());
    while let [TokenTree::Punct(hash), TokenTree::Punct(_), TokenTree::Group(attr), after @ ..] =
        rest
        && hash.as_char() == '#'
    {
        for item in Item::all(attr.stream()) {
            if item.name != "allow" || item.list.is_none() {
                errors.at(item, "expected `allow(...)`, with the limits to waive");
                continue;
            }
            waived.extend(names_among(&item, &WAIVERS.map(|(name, _)| name), &mut errors));
        }
        rest = after;
    }
    let parts = split(rest.iter().cloned().collect());
    let entries: Vec<_> = parts.iter().filter_map(|part| errors.keep(Entry::parse(part))).collect();
    if !errors.is_empty() {
        // The entry that was not understood may be the one that is loaded.
        waived.push("all_deferred");
    }
    let (prelude, array) = (emit::prelude(&krate.stream()), array(&entries, &waived));
    quote!({ #errors #prelude #array })
}

/// The statements of a block whose value is the `Tools`.
pub fn array(entries: &[Entry], waived: &[&str]) -> TokenStream {
    let bits = WAIVERS.iter().filter(|(name, _)| waived.contains(name)).map(|(_, limit)| {
        if limit.is_empty() {
            return quote!(__tool::PARTIAL);
        }
        let limit = format_ident!("{limit}");
        quote!(__tool::Limit::#limit.bit())
    });
    let parts = entries.iter().map(|entry| &entry.part);
    let places: Vec<_> = entries.iter().map(|entry| ends(&entry.written)).collect();
    let check = blame(&quote!(__tool::check(__PARTS, __ENTRIES, __waived)), &places);
    // Named consts cannot use a function's generics, all of whose copies would share the static.
    quote! {
        const __PARTS: &[__tool::Part] = &[#(__tool::Part::#parts),*];
        const __ENTRIES: &[__tool::ToolDefinition; __tool::count(__PARTS)] = &__tool::flatten(__PARTS);
        static __RENDERED: __tool::Rendered = __tool::Rendered::new();
        #[allow(long_running_const_eval)]
        const __TOOLS: __tool::Tools = {
            let __waived = __tool::waivers(__PARTS, 0 #(| #bits)*);
            #check
            __RENDERED.of(__ENTRIES, __waived)
        };
        __TOOLS
    }
}
