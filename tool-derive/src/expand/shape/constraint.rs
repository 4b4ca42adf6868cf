//! A field's constraints, as rules.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::advice::{self, Site, UnknownConstraint};
use super::hole::{hole_for_constraint, hole_over};
use crate::ast::Field;
use crate::attr::{Bound, Constraint, Pattern, Rule};

pub(super) fn constrained(field: &Field, mut shape: TokenStream) -> TokenStream {
    // A claim stands for all that the derive cannot see.
    let has_claim = field.options.has_claim();
    if let Some(opaque) = field.schemars.opaque.as_ref().filter(|_| !has_claim) {
        return hole_over(&shape, &advice::opaque_advice(opaque, Site::Field));
    }
    let constraints = &field.schemars.constraints;
    let mut unclaimed =
        constraints.iter().filter(|constraint| !has_claim || constraint.is_unenforced());
    if let Some(unknown) = unclaimed.find_map(UnknownConstraint::of) {
        shape = hole_for_constraint(&shape, unknown);
    }
    let is_known = |constraint: &&Constraint| {
        UnknownConstraint::of(constraint).is_none() && !constraint.is_malformed()
    };
    let known = constraints.iter().filter(is_known);
    let rules: Vec<_> = known.map(rule).collect();
    if rules.is_empty() {
        return shape;
    }
    quote!(__tool::Shape::constrained(&#shape, &[#(#rules),*]))
}

/// Where part of the constraint is not known, a rule of the right sort that any value meets.
pub(in crate::expand) fn rule(constraint: &Constraint) -> TokenStream {
    match &constraint.rule {
        Rule::Length(bounds) => {
            let min = bounds.min.as_ref().map_or(quote!(0), count);
            let max = bounds.max.as_ref().map_or(quote!(!0), count);
            quote!(__tool::Rule::length(#min, #max))
        }
        Rule::Range(bounds) => {
            let min = bounds.min.as_ref().map_or(quote!(__tool::None), number);
            let max = bounds.max.as_ref().map_or(quote!(__tool::None), number);
            quote!(__tool::Rule::Range(#min, #max))
        }
        Rule::Pattern(Pattern::Compiled { source, table }) => pattern(source, table),
        Rule::Pattern(_) => pattern("", &[]),
        Rule::Format(format) => {
            let format = format_ident!("{format}");
            quote!(__tool::Rule::Format(__tool::Format::#format))
        }
        Rule::Inner(inner) => {
            let rules = inner.iter().map(rule);
            quote!(__tool::Rule::Items(&[#(#rules),*]))
        }
    }
}

fn pattern(source: &str, table: &[u8]) -> TokenStream {
    let table = Literal::byte_string(table);
    quote!(__tool::Rule::Pattern(__tool::Pattern { source: #source, table: #table }))
}

fn count(bound: &Bound) -> TokenStream {
    let tokens = &bound.tokens;
    match bound.integer().and_then(|integer| u64::try_from(integer).ok()) {
        Some(count) => Literal::u64_unsuffixed(count).into_token_stream(),
        None => quote!(const { (#tokens) as __tool::u64 }),
    }
}

fn number(bound: &Bound) -> TokenStream {
    if let Some(integer) = bound.integer().map(Literal::i128_unsuffixed) {
        return quote!(__tool::Some(__tool::Number::Integer(#integer)));
    }
    let tokens = &bound.tokens;
    quote!(__tool::Some(const { __tool::Number::cast((#tokens) as _, (#tokens) as _).as_written() }))
}
