//! A const array: `tools![...]`, or a toolbox's `TOOLS`.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use tool_core_shared::Waiver;

use super::blame::check_among;
use crate::ast::{Array, Entry};
use crate::error::Errors;
use crate::tokens::{Extent, label};

/// One entry as it is written, and its `Part`.
pub(super) struct Part {
    extent: Extent,
    expression: TokenStream,
}

impl Part {
    pub(super) fn one(written: &TokenStream, definition: &TokenStream) -> Part {
        let label = label(written);
        Part { extent: Extent::of(written), expression: quote!(One(#label, #definition)) }
    }

    pub(super) fn spread(written: &TokenStream, tools: &TokenStream, is_deferred: bool) -> Part {
        let label = label(written);
        let kind = if is_deferred { quote!(Deferred) } else { quote!(Spread) };
        Part { extent: Extent::of(written), expression: quote!(#kind(#label, #tools)) }
    }

    fn of(written: &TokenStream, entry: &Entry) -> Part {
        match entry {
            Entry::Type => Part::one(written, &quote!(<#written as __tool::Tool>::DEFINITION)),
            Entry::Definition(definition) => Part {
                extent: Extent::of(written),
                ..Part::one(definition, &to_definition(definition, Extent::of(written).first))
            },
            Entry::Spread(tools) => Part::spread(written, &quote!({ #tools }), false),
        }
    }
}

/// A const `ToolDefinition` or `BuiltinTool` as the former. Any other type is an error at `span`.
pub(super) fn to_definition(value: &TokenStream, span: Span) -> TokenStream {
    let method = Ident::new("to_definition", span);
    let reference = quote!(&{ #value });
    let receiver = quote_spanned!(span=> (const { #reference }));
    quote!({
        use __tool::NotADefinition as _;
        #receiver.#method()
    })
}

/// `tools![...]`, with the crate's path in brackets first.
pub fn tools(input: TokenStream) -> TokenStream {
    let tokens: Vec<_> = input.into_iter().collect();
    let [TokenTree::Group(crate_path), written @ ..] = tokens.as_slice() else {
        return quote!(::core::compile_error!("call this as `tool_core::tools!`"));
    };
    let mut errors = Errors::default();
    let Array { waived, entries } = Array::parse(written, &mut errors);
    let parts: Vec<_> = entries.iter().map(|(written, entry)| Part::of(written, entry)).collect();
    let imports = super::imports(&crate_path.stream());
    let items = items(&parts, &waived);
    quote!({ #errors #imports #items __TOOLS })
}

pub(super) fn bits(waived: &[Waiver]) -> u8 {
    waived.iter().fold(0, |bits, waiver| bits | waiver.bit())
}

/// The items that define the const `__TOOLS`.
pub(super) fn items(parts: &[Part], waived: &[Waiver]) -> TokenStream {
    let waived = bits(waived);
    let extents: Vec<_> = parts.iter().map(|part| part.extent).collect();
    let parts = parts.iter().map(|part| &part.expression);
    let check = check_among(&extents, &quote!(__tool::check(__PARTS, __ENTRIES, __waived)));
    // Named consts cannot use a function's generics, all of whose copies would share the static.
    quote! {
        const __PARTS: &[__tool::Part] = &[#(__tool::Part::#parts),*];
        const __COUNT: __tool::usize = __tool::array_size(__tool::count(__PARTS));
        const __ENTRIES: &[__tool::ToolDefinition; __COUNT] = &__tool::flatten(__PARTS);
        static __RENDERED: __tool::Rendered = __tool::Rendered::new();
        #[allow(long_running_const_eval)]
        const __TOOLS: __tool::Tools = {
            let __waived = __tool::waivers(__PARTS, #waived);
            #check
            __RENDERED.of(__ENTRIES, __waived)
        };
    }
}
