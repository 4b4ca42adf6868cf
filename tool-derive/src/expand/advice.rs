//! Warnings. A derive cannot emit one, so each is a statement that names a deprecated const.

use std::collections::HashMap;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use tool_core_shared::Warning;

use super::shape;
use crate::ast::{Container, Field, Role};
use crate::attr::Text;
use crate::tokens::Extent;

/// Warns at `span` if the const `condition` holds. With a span of ours the warning is hidden.
pub(super) fn warn_if(warning: Warning, span: Span, condition: &TokenStream) -> TokenStream {
    let name = Ident::new(warning.name(), span);
    let condition = quote!({ #condition });
    let warning = quote_spanned!(span=> __tool::Advice::<#condition>::#name);
    quote!(let () = #warning;)
}

pub(super) fn warn(warning: Warning, span: Span) -> TokenStream {
    warn_if(warning, span, &quote!(true))
}

pub(super) fn for_type(container: &Container) -> TokenStream {
    type Rule = fn(&Container, &Field) -> Option<TokenStream>;
    const ON_FIELDS: [(Warning, Rule); 4] = [
        (Warning::UnenforcedPattern, unenforced_pattern),
        (Warning::Untyped, untyped),
        (Warning::Undocumented, undocumented),
        (Warning::Reasoning, reasoning),
    ];
    let mut statements = case_clashes(container);
    for field in container.described_fields() {
        for (warning, rule) in ON_FIELDS {
            if !container.is_silent_on(warning, field) {
                statements.extend(rule(container, field));
            }
        }
    }
    statements
}

fn case_clashes(container: &Container) -> TokenStream {
    let mut statements = TokenStream::new();
    let mut seen = HashMap::new();
    for variant in container.described_variants().filter(|variant| !variant.is_untagged) {
        let earlier = seen.insert(variant.name().to_lowercase(), variant.name());
        if earlier.is_some_and(|name| name != variant.name())
            && !variant.options.allows(Warning::CaseClash)
        {
            statements.extend(warn(Warning::CaseClash, variant.ident.span()));
        }
    }
    statements
}

fn unenforced_pattern(_: &Container, field: &Field) -> Option<TokenStream> {
    let constraint =
        field.schemars.constraints.iter().find(|constraint| constraint.is_unenforced())?;
    Some(warn(Warning::UnenforcedPattern, Extent::of(&constraint.item).first))
}

/// Nearly every field of a user's own type gets this one, so a trait decides it and not a const.
fn untyped(container: &Container, field: &Field) -> Option<TokenStream> {
    let ty = field.ty();
    if ty.is_common || field.schemars.opaque.is_some() || container.is_generic_in(&quote!(#ty)) {
        return None;
    }
    let span = ty.last_name_span();
    let name = Ident::new(Warning::Untyped.name(), span);
    let warning = quote_spanned!(span=> __tool::Probe::<#ty>::#name);
    Some(quote!(let () = #warning;))
}

fn undocumented(container: &Container, field: &Field) -> Option<TokenStream> {
    if field.role != Role::Keyed
        || field.schemars.is_documented()
        || field.schemars.opaque.is_some()
    {
        return None;
    }
    let span = field.member.span();
    if field.ty().is_common {
        return Some(warn(Warning::Undocumented, span));
    }
    let shape = shape::of_field_type(container, field);
    if container.is_generic_in(&shape) {
        return None;
    }
    // A const of its own, as the shape of a recursive type cannot wait for a question about itself.
    let warning = warn_if(Warning::Undocumented, span, &quote!(__tool::is_undocumented(&#shape)));
    Some(quote!(const _: () = { #warning };))
}

fn reasoning(_: &Container, field: &Field) -> Option<TokenStream> {
    let is_text = field.ty().mentions("String") || field.ty().mentions("str");
    let doc = field.schemars.text().and_then(Text::known).unwrap_or_default();
    let applies = field.role == Role::Keyed && is_text && asks_for_reasoning(field.key(), doc);
    applies.then(|| warn(Warning::Reasoning, field.member.span()))
}

/// Whether a text parameter asks the model to write out how it thinks.
fn asks_for_reasoning(name: &str, doc: &str) -> bool {
    const ENDINGS: &[&str] = &[
        "reasoning",
        "thinking",
        "thought",
        "thoughts",
        "scratchpad",
        "monologue",
        "thoughtprocess",
        "thinkingprocess",
        "reasoningprocess",
        "reasoningtrace",
        "reasoningsteps",
        "thinkingsteps",
    ];
    const PHRASES: &[&str] = &[
        "your reasoning",
        "your thinking",
        "your thought",
        "internal reasoning",
        "chain of thought",
        "think step by step",
        "reason step by step",
        "step by step reasoning",
        "step by step thinking",
    ];
    let name = name.to_ascii_lowercase().replace(['_', '-'], "");
    let doc = doc.to_ascii_lowercase();
    // Most docs have none of these, and are not worth the search.
    let may_ask = doc.contains("reason") || doc.contains("think") || doc.contains("thought");
    ENDINGS.iter().any(|ending| name.ends_with(ending))
        || may_ask && PHRASES.iter().any(|phrase| doc.replace(['-', '\n'], " ").contains(phrase))
}
