//! `#[derive(Toolbox)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::DeriveInput;

use super::array::{self, Part};
use crate::ast::Toolbox;
use crate::error::Errors;

pub fn derive_toolbox(tokens: TokenStream) -> TokenStream {
    let input: DeriveInput = match syn::parse2(tokens) {
        Ok(input) => input,
        Err(error) => return error.into_compile_error(),
    };
    let mut errors = Errors::default();
    let Toolbox { options, variants } = Toolbox::new(&input, &mut errors);
    let mut parts = Vec::new();
    let mut arms = TokenStream::new();
    for (index, (variant, ty)) in variants.iter().enumerate() {
        parts.push(Part::one(&ty.to_token_stream(), &quote!(<#ty as __tool::Tool>::DEFINITION)));
        arms.extend(quote!(#index => __call.read(<#ty as __tool::Tool>::READ, Self::#variant),));
    }
    let array = array::items(&parts, &options.waived);
    let ident = &input.ident;
    let (parameters, arguments, bounds) = input.generics.split_for_impl();
    let items = quote! {
        #[automatically_derived]
        impl #parameters __tool::Toolbox for #ident #arguments #bounds {
            const TOOLS: __tool::Tools = { #array __TOOLS };

            fn from_call(__call: &__tool::ToolUse) -> __tool::Result<Self, __tool::CallError> {
                let __call = __tool::find(&<Self as __tool::Toolbox>::TOOLS, __call)?;
                match __call.index {
                    #arms
                    _ => __tool::unreachable!(),
                }
            }
        }
    };
    super::in_own_scope(&input, &options, &errors, &items)
}
