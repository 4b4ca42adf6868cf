//! Fields that have no key of their own, and so describe the same JSON value as their type.

use proc_macro2::TokenStream;
use quote::quote;
use serde_derive_internals::ast::{Container, Data, Field, Style};
use serde_derive_internals::attr::TagType;
use syn::{GenericArgument, Ident, PathArguments, Type};

use crate::emit::check;

/// A field through which the type is its own value. Any walk over its shape would never end.
pub fn cycle<'a>(container: &'a Container) -> Option<&'a Type> {
    let attrs = &container.attrs;
    let is_bare = |untagged: bool| {
        untagged || matches!(attrs.tag(), TagType::None | TagType::Internal { .. })
    };
    let groups = match &container.data {
        _ if attrs.type_from().or(attrs.type_try_from()).is_some() => Vec::new(),
        Data::Struct(style, fields) => vec![(true, *style, fields)],
        Data::Enum(variants) => (variants.iter())
            .filter(|it| !it.attrs.skip_deserializing() && it.attrs.deserialize_with().is_none())
            .map(|it| (is_bare(it.attrs.untagged()), it.style, &it.fields))
            .collect(),
    };
    let in_place =
        groups.into_iter().filter(|(is_bare, ..)| *is_bare).flat_map(|(_, style, fields)| {
            let is_alone = matches!(style, Style::Newtype);
            fields.iter().filter(move |it| is_alone || it.attrs.flatten() || it.attrs.transparent())
        });
    let mut read = in_place.filter(|it| is_read(it) && it.attrs.deserialize_with().is_none());
    read.find(|field| wraps(field.ty, &container.ident)).map(|field| field.ty)
}

/// Checks that no flattened field of a struct wants a key that serde has already taken.
pub fn check_keys(container: &Container) -> TokenStream {
    let (Data::Struct(_, fields), true) = (&container.data, container.generics.params.is_empty())
    else {
        return TokenStream::new();
    };
    let ident = &container.ident;
    let flattened = fields.iter().filter(|field| is_read(field) && field.attrs.flatten());
    // The struct's own fields are its first part.
    let checks = flattened.zip(1usize..).map(|(field, part)| {
        check(field.ty, &quote!(__tool::taken_key(&<#ident as __tool::ToolType>::SHAPE, #part)))
    });
    checks.collect()
}

fn is_read(field: &Field) -> bool {
    !field.attrs.skip_deserializing()
}

/// Whether `ty` is `own` inside wrappers that JSON does not show.
fn wraps(ty: &Type, own: &Ident) -> bool {
    let path = match ty {
        Type::Group(group) => return wraps(&group.elem, own),
        Type::Path(path) => &path.path,
        _ => return false,
    };
    let Some(last) = path.segments.last() else { return false };
    match &last.arguments {
        _ if path.segments.len() == 1 && last.ident == *own => true,
        PathArguments::AngleBracketed(list) => {
            ["Box", "Option", "Rc", "Arc"].iter().any(|wrapper| last.ident == wrapper)
                && matches!(list.args.first(), Some(GenericArgument::Type(it)) if wraps(it, own))
        }
        _ => false,
    }
}
