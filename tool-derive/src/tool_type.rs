//! `#[derive(ToolType)]`, which is also the first half of `#[derive(Tool)]`.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use serde_derive_internals::ast::Container;
use serde_derive_internals::attr::TagType;
use serde_derive_internals::{Ctxt, Derive, replace_receiver};
use syn::{Attribute, Data, DeriveInput, parse_quote};

use crate::attr::{
    Place, SchemaAttrs, ToolAttrs, apply_schemars_overrides, check_skipped, check_values, items,
};
use crate::emit::{self, Errors};
use crate::in_place;
use crate::shape::{Found, Walker};
use crate::tool::{self, Tool};

pub fn expand(mut input: DeriveInput, place: Place) -> TokenStream {
    let mut errors = Errors::default();
    let options = ToolAttrs::read(&input.attrs, place, &mut errors);
    replace_receiver(&mut input);
    let skipped = check_skipped(&input);
    apply_schemars_overrides(&mut input);
    let mut items = match model(&input, place, &mut errors) {
        Some(container) => implement(&container, place, &options, skipped, &mut errors),
        None => stub(&input, place),
    };
    if input.generics.params.is_empty() && input.to_token_stream().to_string().contains("Self") {
        items = name_self(items, &input.ident);
    }
    let prelude = emit::prelude(&options.krate());
    let allows = input.attrs.iter().filter(|attr| attr.path().is_ident("allow"));
    quote! {
        #errors
        #(#allows)*
        const _: () = {
            #prelude
            #items
        };
    }
}

/// Attributes may say `Self`, and their values are repeated outside any impl.
fn name_self(tokens: TokenStream, own: &Ident) -> TokenStream {
    let named = |token: TokenTree| {
        let mut new: TokenTree = match &token {
            TokenTree::Ident(name) if name == "Self" => own.clone().into(),
            TokenTree::Group(it) => Group::new(it.delimiter(), name_self(it.stream(), own)).into(),
            _ => return token,
        };
        new.set_span(token.span());
        new
    };
    tokens.into_iter().map(named).collect()
}

fn model<'a>(input: &'a DeriveInput, place: Place, errors: &mut Errors) -> Option<Container<'a>> {
    if place == Place::Tool && !input.generics.params.is_empty() {
        let message = if input.generics.lifetimes().count() == input.generics.params.len() {
            "a tool cannot borrow, as its input outlives the call's text; use owned types such as \
             `String`, and remove the lifetime"
        } else {
            "a tool cannot be generic, as it has one name and one schema; derive `ToolType` here, \
             and `Tool` on a struct that holds this with its types given"
        };
        errors.at(&input.generics, message);
        return None;
    }
    errors.keep(check_values(input))?;
    // serde reports the same errors in the same words, which the compiler shows once.
    let context = Ctxt::new();
    let private = Ident::new("__private", Span::call_site());
    let container = Container::from_ast(&context, input, Derive::Deserialize, &private);
    let container = errors.keep(context.check()).and(container)?;
    if let Some(ty) = in_place::cycle(&container) {
        let message = "the type holds itself here with no key or list between, so reading it could \
                       never end; put this in a named field that is not flattened";
        errors.at(ty, message);
        return None;
    }
    Some(container)
}

fn implement(
    container: &Container,
    place: Place,
    options: &ToolAttrs,
    checks: TokenStream,
    errors: &mut Errors,
) -> TokenStream {
    let schema = SchemaAttrs::read(&container.original.attrs, errors);
    let mut walker = Walker::new(container, options, errors);
    let shape = walker.container(&schema);
    let mut found = walker.found;
    found.checks.extend([checks, in_place::checks(container)]);
    let mut items = tool_type(container, &shape, &schema, &found);
    if place == Place::Tool {
        items.extend(Tool { container, options, schema: &schema }.expand(&mut found, errors));
    }
    let Found { checks, advice, .. } = found;
    // Advice is a use of something deprecated, so it stays outside this `allow`.
    if mentions_deprecated(container.original) {
        items = quote!(#[allow(deprecated)] const _: () = { #items #checks };);
    } else {
        items.extend(checks);
    }
    items.extend((!advice.is_empty()).then(|| quote!(const _: &[()] = &[#advice];)));
    items
}

fn tool_type(
    container: &Container,
    shape: &TokenStream,
    schema: &SchemaAttrs,
    found: &Found,
) -> TokenStream {
    let Found { headings, documented, .. } = found;
    let (ident, name) = (&container.ident, container.ident.to_string());
    let has_tag =
        matches!(container.attrs.tag(), TagType::Internal { .. } | TagType::Adjacent { .. });
    let doc = schema.text().filter(|_| has_tag).map(|doc| quote!(.doc(#doc)));
    let definition = |place| quote!(__tool::Definition::new(#name, #place, #documented, &[#(#headings),*], #shape) #doc);
    let mut generics = container.generics.clone();
    for parameter in generics.type_params_mut() {
        if found.bounded.contains(&parameter.ident.to_string()) {
            parameter.bounds.push(parse_quote!(__tool::ToolType));
        }
    }
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let (item, shape) = if found.anonymous {
        (None, shape.clone())
    } else if generics.params.is_empty() {
        // A static, so that a recursive type can link to it.
        let at = ident.span().unwrap();
        let place = format!(":{name}:{}:{}", at.line(), at.column());
        let definition = definition(quote!(__tool::concat!(__tool::module_path!(), #place)));
        let item = quote!(static __DEFINITION: __tool::Definition = #definition;);
        (Some(item), quote!(__tool::Link::to(&__DEFINITION)))
    } else {
        let definition = definition(quote!(""));
        (None, quote!(__tool::Link::to(&#definition)))
    };
    quote! {
        #item
        #[automatically_derived]
        impl #parameters __tool::ToolType for #ident #arguments #bounds {
            const SHAPE: __tool::Shape = #shape;
        }
    }
}

/// Impls that keep the type's users quiet while its own error stands.
fn stub(input: &DeriveInput, place: Place) -> TokenStream {
    let (ident, (parameters, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    let tool = (place == Place::Tool).then(|| tool::stub(input));
    quote! {
        impl #parameters __tool::ToolType for #ident #arguments #bounds {
            const SHAPE: __tool::Shape = __tool::Shape::Deferred(&__tool::Shape::UNKNOWN);
        }
        #tool
    }
}

/// Whether the type or a variant is deprecated, or one of its fields allows a deprecated type.
fn mentions_deprecated(input: &DeriveInput) -> bool {
    let allows =
        |attrs: &[Attribute]| items(attrs, "allow").iter().any(|it| it.name == "deprecated");
    let is_deprecated =
        |attrs: &[Attribute]| attrs.iter().any(|it| it.path().is_ident("deprecated"));
    let in_fields = |fields: &syn::Fields| fields.iter().any(|field| allows(&field.attrs));
    is_deprecated(&input.attrs)
        || match &input.data {
            Data::Struct(data) => in_fields(&data.fields),
            Data::Enum(data) => data
                .variants
                .iter()
                .any(|it| is_deprecated(&it.attrs) || allows(&it.attrs) || in_fields(&it.fields)),
            Data::Union(_) => false,
        }
}
