//! Other types, and the holes that stand for what the derive cannot see into.

use proc_macro2::TokenStream;
use quote::quote;

use super::advice::{self, Site, UnknownConstraint};
use crate::ast::{Container, Ty};

pub(in crate::expand) fn of_type(container: &Container, ty: &Ty, site: Site) -> TokenStream {
    // Each use of a generic type is a const of its own, and this one would need itself.
    if container.is_generic() && container.is_mentioned_in(ty) {
        return unseen(ty, advice::GENERIC_RECURSION);
    }
    probed(ty, site)
}

/// The type's own shape, or a hole if it has none.
pub(in crate::expand) fn probed(ty: &Ty, site: Site) -> TokenStream {
    if ty.is_common {
        return quote!(__tool::Probe::<#ty>::SHAPE);
    }
    let outline = outline(ty);
    let advice = advice::type_advice(ty, site);
    quote!(__tool::Probe::<#ty>::SHAPE.or(#outline, __tool::Probe::<#ty>::SCHEMA, #advice))
}

/// A hole, without a look at the type's own shape.
pub(super) fn unseen(ty: &Ty, advice: &str) -> TokenStream {
    let outline = outline(ty);
    quote!(__tool::Shape::UNKNOWN.or(#outline, __tool::Probe::<#ty>::SCHEMA, &#advice))
}

/// What is known of the type if it is a container whose contents have no shape.
pub(in crate::expand) fn outline(ty: &Ty) -> TokenStream {
    match ty.names.as_slice() {
        [outer, _, _, ..] if outer == "Option" => quote!(__tool::Probe::<#ty>::OPTION_OUTLINE),
        _ => quote!(__tool::Probe::<#ty>::OUTLINE),
    }
}

/// A hole in place of a shape that an attribute has put out of reach.
pub(super) fn hole_over(shape: &TokenStream, advice: &str) -> TokenStream {
    quote!(__tool::Shape::opaque(&#shape, __tool::HoleKind::Attribute, &#advice))
}

pub(super) fn hole_for_constraint(shape: &TokenStream, unknown: UnknownConstraint) -> TokenStream {
    let advice = unknown.advice();
    let kind = match unknown {
        UnknownConstraint::Lookaround => quote!(UnsupportedPattern),
        UnknownConstraint::LargePattern => quote!(LargePattern),
        UnknownConstraint::ComputedBound | UnknownConstraint::ComputedPattern => quote!(Attribute),
    };
    quote!(__tool::Shape::opaque(&#shape, __tool::HoleKind::#kind, &#advice))
}
