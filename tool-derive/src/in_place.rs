//! Fields that have no key of their own, and so describe the same JSON value as their type.

use proc_macro2::TokenStream;
use quote::quote;
use serde_derive_internals::ast::{Container, Data, Field, Style, Variant};
use serde_derive_internals::attr::TagType;
use syn::{GenericArgument, Ident, PathArguments, Type};

use crate::emit::check;

/// The fields of a struct or of one variant.
struct Group<'a> {
    /// The keys that serde takes before it reads the fields in place.
    keys: Vec<&'a str>,
    in_place: Vec<&'a Type>,
    /// Whether these are the type's own value, and not under a variant's key.
    is_bare: bool,
}

impl<'a> Group<'a> {
    fn new(style: Style, fields: &'a [Field], tag: Option<&'a str>, is_bare: bool) -> Group<'a> {
        let mut group = Group { keys: Vec::from_iter(tag), in_place: Vec::new(), is_bare };
        for Field { attrs, ty, .. } in fields.iter().filter(|it| !it.attrs.skip_deserializing()) {
            if matches!(style, Style::Newtype) || attrs.flatten() || attrs.transparent() {
                group.in_place.extend(attrs.deserialize_with().is_none().then_some(*ty));
            } else {
                group.keys.push(&attrs.name().deserialize_name().value);
            }
        }
        group
    }

    /// The groups that serde's derive reads itself.
    fn all(Container { attrs, data, .. }: &'a Container) -> Vec<Group<'a>> {
        let of_variant = |variant: &'a Variant| {
            let (tag, is_bare) = match (attrs.tag(), variant.attrs.untagged()) {
                (TagType::None, _) | (_, true) => (None, true),
                (TagType::Internal { tag }, _) => (Some(&**tag), true),
                _ => (None, false),
            };
            let is_read =
                !variant.attrs.skip_deserializing() && variant.attrs.deserialize_with().is_none();
            is_read.then(|| Group::new(variant.style, &variant.fields, tag, is_bare))
        };
        match data {
            _ if attrs.type_from().or(attrs.type_try_from()).is_some() => Vec::new(),
            Data::Struct(style, fields) => vec![Group::new(*style, fields, None, true)],
            Data::Enum(variants) => variants.iter().filter_map(of_variant).collect(),
        }
    }
}

/// A field through which the type is its own value. Any walk over its shape would never end.
pub fn cycle<'a>(container: &'a Container) -> Option<&'a Type> {
    let bare = Group::all(container).into_iter().filter(|group| group.is_bare);
    bare.flat_map(|group| group.in_place).find(|ty| wraps(ty, &container.ident))
}

/// Checks that no field in place leads round through other types, or wants a key that serde has
/// already taken.
pub fn checks(container: &Container) -> TokenStream {
    let mut checks = TokenStream::new();
    // A free const cannot name a generic parameter.
    if !container.generics.params.is_empty() {
        return checks;
    }
    for Group { keys, in_place, is_bare } in Group::all(container) {
        let shapes: Vec<_> =
            in_place.iter().map(|ty| quote!(__tool::Probe::<#ty>::SHAPE)).collect();
        for (ty, shape) in in_place.iter().zip(&shapes).filter(|_| is_bare) {
            checks.extend(check(ty, &quote!(#shape.endless())));
        }
        for index in usize::from(keys.is_empty())..shapes.len() {
            let (shape, earlier) = (&shapes[index], &shapes[..index]);
            let problem = quote!(__tool::taken_key(&#shape, &[#(#keys),*], &[#(#earlier),*]));
            checks.extend(check(in_place[index], &problem));
        }
    }
    checks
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
