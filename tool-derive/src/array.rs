//! `tools![...]`.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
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

    fn parse(tokens: &[TokenTree], errors: &mut Errors) -> Option<Entry> {
        let written: TokenStream = tokens.iter().cloned().collect();
        let label = label(&written);
        let part = match tokens {
            [TokenTree::Group(block)] if block.delimiter() == Delimiter::Brace => {
                let (definition, label) = (block.stream(), emit::label(block.stream()));
                let definition = to_definition(&definition, block.span());
                quote!(One(#label, #definition))
            }
            [_, _, tools @ ..] if label.starts_with("..") && !tools.is_empty() => {
                quote!(Spread(#label, { #(#tools)* }))
            }
            _ => match mistake(&written, &label) {
                None => return Some(Entry::of_type(written)),
                Some(message) => {
                    errors.at(&written, message);
                    // Read as it was meant, so that its import is not reported as unused.
                    let is_builtin = label.starts_with("builtin::") && is_expression(&written);
                    let definition = to_definition(&written, ends(&written).0);
                    is_builtin.then(|| quote!(One(#label, #definition)))?
                }
            },
        };
        Some(Entry { written, part })
    }
}

/// A const `ToolDefinition` or `BuiltinTool` as the former. Any other type is an error at `span`.
pub fn to_definition(value: &TokenStream, span: Span) -> TokenStream {
    let method = Ident::new("to_definition", span);
    quote!({
        use __tool::NotADefinition as _;
        (const { &{ #value } }).#method()
    })
}

/// What to write instead, if an entry that has no braces or dots is not a type.
fn mistake(written: &TokenStream, label: &str) -> Option<String> {
    let last = label.rsplit("::").next().unwrap_or(label);
    let is_const = !last.contains(char::is_lowercase)
        && (last.contains('_') || last == "DEFINITION" || label.contains("builtin::"));
    let is_type = syn::parse2::<syn::Type>(written.clone()).is_ok();
    if is_type && last.ends_with("TOOLS") {
        Some(format!("to add another array's tools, write `..{label}`"))
    } else if is_type && !is_const {
        None
    } else if !label.starts_with("..") && is_expression(written) {
        Some(format!("a definition goes in braces; write `{{ {label} }}`"))
    } else {
        let message = "an entry is a tool's type, a const `ToolDefinition` in braces, or `..` and \
                       another array; put a comma after each";
        Some(message.into())
    }
}

fn is_expression(tokens: &TokenStream) -> bool {
    syn::parse2::<syn::Expr>(tokens.clone()).is_ok()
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
    let entries: Vec<_> = parts.iter().filter_map(|part| Entry::parse(part, &mut errors)).collect();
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
        const __COUNT: __tool::usize = __tool::array_size(__tool::count(__PARTS));
        const __ENTRIES: &[__tool::ToolDefinition; __COUNT] = &__tool::flatten(__PARTS);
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
