//! Impls that keep a type's users quiet while its own error stands.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Derive, shape};
use crate::ast::snake_case;
use crate::attr::Place;

pub(super) fn impls(derive: &Derive) -> TokenStream {
    let ident = &derive.input.ident;
    let (parameters, arguments, bounds) = derive.input.generics.split_for_impl();
    let shape = shape::stub_const();
    let mut impls = quote! {
        impl #parameters __tool::ToolType for #ident #arguments #bounds { #shape }
    };
    if derive.place == Place::Tool {
        // A name that is valid and no other tool's.
        let name = format!("{}_{:x}", snake_case(ident), derive.fingerprint);
        let name = name.replace(|letter: char| !letter.is_ascii(), "_");
        impls.extend(quote! {
            impl #parameters __tool::Tool for #ident #arguments #bounds {
                const DEFINITION: __tool::ToolDefinition = __tool::placeholder(#name).definition();
                const READ: __tool::Read<Self> = |_| __tool::unreachable!();
            }
        });
    }
    if derive.place == Place::Output {
        impls.extend(quote! {
            impl #parameters __tool::Output for #ident #arguments #bounds {
                const FORMAT: __tool::OutputFormat = __tool::PLACEHOLDER_FORMAT;
                const READ: __tool::Read<Self> = |_| __tool::unreachable!();
            }
        });
    }
    impls
}
