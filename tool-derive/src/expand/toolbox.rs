//! `#[derive(Toolbox)]`.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::DeriveInput;
use tool_core_shared::Waiver;

use super::array::{self, Part};
use super::blame::check_at;
use super::tool::{Definition, Input};
use super::{root, shape};
use crate::ast::{Holds, ToolboxVariant, Ty};
use crate::attr::{Attrs, Key, Place, ToolAttrs};
use crate::error::Errors;
use crate::tokens::Extent;
use crate::valid;

/// The pieces of the impl, to which each variant adds.
#[derive(Default)]
struct Builder {
    items: TokenStream,
    parts: Vec<Part>,
    /// Match arms from a part's index to the variant that reads `__input`.
    read_arms: TokenStream,
    /// Match arms from a variant to its `Origin`.
    origin_arms: TokenStream,
    receivers: Vec<Receiver>,
}

/// A variant that may receive dynamic calls.
struct Receiver {
    /// A const `bool`.
    condition: TokenStream,
    /// From `__call` to the variant.
    value: TokenStream,
}

pub fn derive_toolbox(tokens: TokenStream) -> TokenStream {
    let mentions_self = tokens.to_string().contains("Self");
    let input: DeriveInput = match syn::parse2(tokens) {
        Ok(input) => input,
        Err(error) => return error.into_compile_error(),
    };
    let mut errors = Errors::default();
    let options = ToolAttrs::parse(&Attrs::parse(&input.attrs), Place::Toolbox, &mut errors);
    let mut builder = Builder::default();
    for variant in errors.keep(valid::check_is_a_plain_enum(&input)).into_iter().flatten() {
        let outcome = ToolboxVariant::new(variant, &mut errors).and_then(|variant| {
            valid::check_toolbox_variant(&input.ident, &variant)?;
            builder.add(&variant, &mut errors);
            Ok(())
        });
        errors.keep(outcome);
    }
    let mut waived = options.waived.clone();
    if !errors.is_empty() {
        // A variant that was left out may be the one that is loaded.
        waived.push(Waiver::AllDeferred);
        builder
            .origin_arms
            .extend(quote!(#[allow(unreachable_patterns)] _ => __tool::unreachable!(),));
    }
    let mut items = builder.finish(&input, &waived);
    if mentions_self && input.generics.params.is_empty() {
        items = super::name_self(items, &input.ident);
    }
    super::in_own_scope(&input, &options, &errors, &items)
}

impl Builder {
    fn add(&mut self, variant: &ToolboxVariant, errors: &mut Errors) {
        match &variant.holds {
            // The item that was not understood may have been `flatten` or `name`.
            Holds::Tool(_) if variant.options.is_incomplete => {}
            Holds::Tool(ty) => self.add_tool(variant, ty),
            Holds::Toolbox(ty) => self.add_toolbox(variant, ty),
            Holds::Dynamic(ty) => self.add_dynamic(variant, ty),
            Holds::Input(ty) => self.add_definition(variant, ty.as_ref(), errors),
        }
    }

    fn add_tool(&mut self, variant: &ToolboxVariant, ty: &Ty) {
        let held = quote!(<#ty as __tool::Held>);
        let mut written = ty.to_token_stream();
        let mut definition = quote!(#held::DEFINITION);
        if let Some(given) = &variant.options.definition {
            let name = format_ident!("__DEFINITION_{}", self.parts.len());
            let value = array::to_definition(given, Extent::of(given).first);
            self.items.extend(quote!(const #name: __tool::ToolDefinition = #value;));
            self.items
                .extend(check_at(given, &quote!(__tool::check_definition(&#name, #held::FAMILY))));
            written = given.clone();
            definition = name.into_token_stream();
        }
        if variant.options.is_on(Key::DeferLoading) {
            definition.extend(quote!(.deferred()));
        }
        let ident = variant.ident;
        let read = quote!(#held::read(__input).map(Self::#ident));
        self.add_entry(variant, Part::one(&written, &definition), &read);
    }

    /// A tool that the variant itself defines.
    fn add_definition(&mut self, variant: &ToolboxVariant, ty: Option<&Ty>, errors: &mut Errors) {
        let ident = variant.ident;
        let input = Input::of_variant(variant, ty);
        let Definition { expression, items, advice } =
            Definition::new(&variant.tool(), &input, errors);
        let checks = ty.map(|ty| root::checks_of_shared(ty, &input.shape, &variant.options));
        let name = format_ident!("__DEFINITION_{}", self.parts.len());
        self.items.extend(quote! {
            const #name: __tool::ToolDefinition = { #checks #items #advice #expression };
        });
        let read = input.read();
        let wrap = if ty.is_some() { quote!(Self::#ident) } else { quote!(|_| Self::#ident) };
        let part = Part::one(&ident.to_token_stream(), &name.to_token_stream());
        self.add_entry(variant, part, &quote!(__input.decode(#read).map(#wrap)));
    }

    fn add_entry(&mut self, variant: &ToolboxVariant, part: Part, read: &TokenStream) {
        let ident = variant.ident;
        let index = self.parts.len();
        self.parts.push(part);
        self.read_arms.extend(quote!(#index => #read,));
        self.origin_arms
            .extend(quote!(Self::#ident { .. } => __tool::Origin::Entry(__STARTS[#index]),));
    }

    fn add_toolbox(&mut self, variant: &ToolboxVariant, ty: &Ty) {
        let ident = variant.ident;
        let index = self.parts.len();
        let nested = quote!(<#ty as __tool::Toolbox>);
        let is_deferred = variant.options.is_on(Key::DeferLoading);
        self.parts.push(Part::spread(&ty.to_token_stream(), &quote!(#nested::TOOLS), is_deferred));
        self.read_arms.extend(quote! {
            #index => #nested::read_entry(__index - __STARTS[#index], __input).map(Self::#ident),
        });
        self.origin_arms.extend(quote! {
            Self::#ident(ref __nested) => #nested::origin(__nested).offset(__STARTS[#index]),
        });
        let value = quote!(Self::#ident(__tool::nested_dynamic::<#ty>(__call)));
        self.add_receiver(
            ty,
            Receiver { condition: quote!(#nested::FROM_DYNAMIC.is_some()), value },
        );
    }

    fn add_dynamic(&mut self, variant: &ToolboxVariant, ty: &Ty) {
        let ident = variant.ident;
        let held = quote!(<#ty as __tool::HeldDynamic>);
        self.origin_arms.extend(quote!(Self::#ident(ref __call) => #held::origin(__call),));
        let value = quote!(Self::#ident(#held::new(__call)));
        self.add_receiver(ty, Receiver { condition: quote!(true), value });
    }

    fn add_receiver(&mut self, at: &Ty, receiver: Receiver) {
        if !self.receivers.is_empty() {
            let condition = &receiver.condition;
            let earlier = self.receivers.iter().map(|earlier| &earlier.condition);
            let check = quote!(__tool::check_one_dynamic(#condition, &[#(#earlier),*]));
            self.items.extend(check_at(at, &check));
        }
        self.receivers.push(receiver);
    }

    fn finish(self, input: &DeriveInput, waived: &[Waiver]) -> TokenStream {
        let Builder { items, parts, read_arms, origin_arms, receivers } = self;
        let array = array::items(&parts, waived);
        let count = parts.len();
        let conditions = receivers.iter().map(|receiver| &receiver.condition);
        let values = receivers.iter().map(|receiver| &receiver.value);
        let ident = &input.ident;
        let (parameters, arguments, bounds) = input.generics.split_for_impl();
        quote! {
            #items
            #array
            const __STARTS: &[__tool::usize; #count] = &__tool::starts(__PARTS);
            #[automatically_derived]
            impl #parameters __tool::Toolbox for #ident #arguments #bounds {
                const TOOLS: __tool::Tools = __TOOLS;
                const FROM_DYNAMIC: __tool::FromDynamic<Self> =
                    #(if #conditions { __tool::Some(|__call| #values) } else)* { __tool::None };

                fn read_entry(
                    __index: __tool::usize,
                    __input: __tool::Input<'_>,
                ) -> __tool::Result<Self, __tool::InputError> {
                    match __tool::part_of(__STARTS, __index) {
                        #read_arms
                        _ => __tool::unreachable!(),
                    }
                }

                fn origin(&self) -> __tool::Origin<'_> {
                    match *self { #origin_arms }
                }
            }
        }
    }
}

impl Input {
    fn of_variant(variant: &ToolboxVariant, ty: Option<&Ty>) -> Input {
        let shape =
            ty.map_or_else(shape::no_arguments, |ty| shape::of_shared_input(ty, &variant.options));
        let span = ty.map_or_else(Span::call_site, |ty| Extent::of(ty).first);
        Input {
            ty: ty.map_or_else(|| quote_spanned!(span=> __tool::NoArguments), Ty::to_token_stream),
            span,
            shape: quote!(&#shape),
            may_be_refused: false,
        }
    }
}
