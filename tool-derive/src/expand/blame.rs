//! Makes a failed const check an error at the user's own token.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};

use crate::tokens::Extent;

/// A check that fails at `tokens`. Each is a free const, which `cargo check` evaluates, and which
/// fails apart from the others.
pub(super) fn check_at(tokens: impl ToTokens, check: &TokenStream) -> TokenStream {
    let extent = Extent::of(tokens);
    let function = quote_spanned!(extent.first=> __tool::refuse);
    let arguments = quote_spanned!(extent.last=> (#check));
    quote!(const _: () = #function #arguments;)
}

/// A statement that fails at the one of `extents` that `verdict` blames, if it blames any.
pub(super) fn check_among(extents: &[Extent], verdict: &TokenStream) -> TokenStream {
    // Nested deeper, the calls would overflow the compiler's stack.
    let statements = extents.chunks(64).map(|extents| {
        extents.iter().fold(quote!(__verdict), |inner, extent| {
            let mut call = quote_spanned!(extent.first=> __at);
            call.extend(quote_spanned!(extent.last=> (#inner)));
            call
        })
    });
    quote! {
        if let __tool::Some(__verdict) = #verdict {
            #(let __verdict = #statements;)*
        }
    }
}
