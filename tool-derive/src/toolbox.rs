//! `#[derive(Toolbox)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Data, DeriveInput, Fields};

use crate::array::{Entry, array};
use crate::attr::{Place, ToolAttrs, items};
use crate::emit::{self, Errors};

pub fn expand(input: &DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let options = ToolAttrs::read(&input.attrs, Place::Toolbox, &mut errors);
    let variants = variants(input, &mut errors);
    let entries: Vec<_> = variants.iter().map(|(_, ty)| Entry::of_type(ty.clone())).collect();
    let arms = variants.iter().enumerate().map(|(index, (variant, ty))| {
        quote!(#index => __call.read(<#ty as __tool::Tool>::READ, Self::#variant),)
    });
    let (prelude, array) = (emit::prelude(&options.krate()), array(&entries, &options.allowed));
    let (ident, (parameters, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    quote! {
        #errors
        const _: () = {
            #prelude
            #[automatically_derived]
            impl #parameters __tool::Toolbox for #ident #arguments #bounds {
                const TOOLS: __tool::Tools = { #array };

                fn from_call(__call: &__tool::ToolUse) -> __tool::Result<Self, __tool::CallError> {
                    let __call = __tool::find(&<Self as __tool::Toolbox>::TOOLS, __call)?;
                    match __call.index {
                        #(#arms)*
                        _ => __tool::unreachable!(),
                    }
                }
            }
        };
    }
}

/// Each variant's name, and its tool's type.
fn variants<'a>(input: &'a DeriveInput, errors: &mut Errors) -> Vec<(&'a syn::Ident, TokenStream)> {
    let Data::Enum(data) = &input.data else {
        errors.at(&input.ident, "a toolbox is an enum with one tool in each variant");
        return Vec::new();
    };
    if !input.generics.params.is_empty() {
        errors.at(&input.generics, "a toolbox cannot be generic; name each tool's type");
        return Vec::new();
    }
    let mut found = Vec::new();
    for variant in &data.variants {
        let name = &variant.ident;
        if let Some(item) = items(&variant.attrs, "tool").first() {
            errors.at(item, "this goes on the type that has `#[derive(Tool)]`");
        }
        match &variant.fields {
            Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
                found.push((name, fields.unnamed[0].ty.to_token_stream()));
            }
            Fields::Unnamed(fields) if fields.unnamed.len() > 1 => {
                errors.at(fields, "each variant holds one tool's type; give each its own variant");
            }
            _ => {
                let message = format!("each variant holds one tool's type; write `{name}({name})`");
                errors.at(name, message);
            }
        }
    }
    found
}
