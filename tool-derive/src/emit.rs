//! Pieces that all the generated code shares. It reaches `tool_core::__private` as `__tool`.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

/// The mistakes found so far, which are reported together.
#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    pub fn at(&mut self, tokens: impl ToTokens, message: impl std::fmt::Display) {
        self.0.push(syn::Error::new_spanned(tokens, message));
    }

    pub fn keep<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.0.push(error)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl ToTokens for Errors {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.0.iter().map(syn::Error::to_compile_error));
    }
}

/// A check that fails at `tokens`. Each is a free const, which `cargo check` evaluates, and which
/// fails apart from the others.
pub fn check(tokens: impl ToTokens, problem: &TokenStream) -> TokenStream {
    let (first, last) = ends(tokens);
    let (function, arguments) =
        (quote_spanned!(first=> __tool::refuse), quote_spanned!(last=> (#problem)));
    quote!(const _: () = #function #arguments;)
}

/// The spans of the first and last tokens, as stable Rust cannot join them.
pub fn ends(tokens: impl ToTokens) -> (Span, Span) {
    let mut spans = tokens.into_token_stream().into_iter().map(|token| token.span());
    let first = spans.next().unwrap_or_else(Span::call_site);
    (first, spans.last().unwrap_or(first))
}

/// A statement that fails at the one of `places` that `verdict` blames, if it blames any.
pub fn blame(verdict: &TokenStream, places: &[(Span, Span)]) -> TokenStream {
    // Nested deeper, the calls would overflow the compiler's stack.
    let statements = places.chunks(64).map(|places| {
        places.iter().fold(quote!(&mut __verdict), |inner, &(first, last)| {
            let mut call = quote_spanned!(first=> __at);
            call.extend(quote_spanned!(last=> (#inner)));
            call
        })
    });
    quote! {
        if let __tool::Some(mut __verdict) = #verdict {
            #(_ = #statements;)*
        }
    }
}

/// The imports that generated code relies on.
pub fn prelude(krate: &TokenStream) -> TokenStream {
    // In two steps, so that a wrong path is one error.
    quote! {
        use #krate::__private as __tool;
        use __tool::{Unknown as _, at as __at};
    }
}

/// Tokens as a person would write them.
pub fn label(tokens: impl ToTokens) -> String {
    let text = tokens.to_token_stream().to_string().replace([' ', '\n'], "").replace(',', ", ");
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
