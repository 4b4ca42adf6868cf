//! Warnings. A derive cannot emit one, so each is a statement that names a deprecated const.

use std::collections::HashMap;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use tool_core_shared::Warning;

use super::shape;
use crate::ast::{Container, Field, FieldDefault, Role};
use crate::attr::{Key, Text};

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
    const ON_FIELDS: [(Warning, Rule); 5] = [
        (Warning::Untyped, untyped),
        (Warning::Undocumented, undocumented),
        (Warning::Reasoning, reasoning),
        (Warning::UnsentDefault, unsent_default),
        (Warning::UnsentValues, unsent_values),
    ];
    let mut statements = case_clashes(container);
    for field in container.described_fields() {
        for (warning, rule) in ON_FIELDS {
            if !field.options.allows(warning) {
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

/// Nearly every field of a user's own type gets this one, so a trait decides it and not a const.
fn untyped(container: &Container, field: &Field) -> Option<TokenStream> {
    let ty = field.shape_ty()?;
    // In a strict tool it is an error.
    let is_strict = container.options.is_on(Key::Strict);
    if ty.is_common
        || is_strict
        || field.schemars.opaque.is_some()
        || container.is_generic_in(&quote!(#ty))
    {
        return None;
    }
    let span = ty.last_name_span();
    let name = Ident::new(Warning::Untyped.name(), span);
    let warning = quote_spanned!(span=> __tool::Probe::<#ty>::#name);
    Some(quote!(let () = #warning;))
}

fn undocumented(container: &Container, field: &Field) -> Option<TokenStream> {
    // A function that writes or edits the schema may describe the field.
    let is_hand_written = || field.schemars.opaque.is_some() || container.opaque().is_some();
    if field.role != Role::Keyed || field.schemars.is_documented() || is_hand_written() {
        return None;
    }
    if field.ty().is_common && !field.options.has_claim() {
        return Some(warn(Warning::Undocumented, field.member.span()));
    }
    warn_by_shape(Warning::Undocumented, container, field, &quote!(__tool::is_undocumented))
}

fn unsent_default(container: &Container, field: &Field) -> Option<TokenStream> {
    let FieldDefault::Path(function) = field.schema.default() else { return None };
    let is_decided = field.options.is_on(Key::ShowDefault)
        || field.options.is_on(Key::HideDefault)
        || container.options.is_on(Key::ShowDefault)
        || field.schemars.extends("default")
        || field.schema.skip_serializing();
    // An empty text is sent.
    let name = &function.path.segments.last()?.ident;
    let is_empty = function.path.segments.len() > 1 && (name == "new" || name == "default");
    if field.role != Role::Keyed || is_decided || is_empty {
        return None;
    }
    warn_by_shape(Warning::UnsentDefault, container, field, &quote!(__tool::is_text))
}

fn unsent_values(_: &Container, field: &Field) -> Option<TokenStream> {
    let key = field.options.item(Key::Values)?.key.as_ref()?;
    let is_free_text = field.ty().is_common
        && field.schemars.opaque.is_none()
        && field.schemars.constraints.is_empty();
    (is_free_text && field.options.values.is_some())
        .then(|| warn(Warning::UnsentValues, key.span()))
}

/// Warns at the field if `question` holds for its type's shape.
fn warn_by_shape(
    warning: Warning,
    container: &Container,
    field: &Field,
    question: &TokenStream,
) -> Option<TokenStream> {
    let shape = shape::of_field_type(container, field);
    let statement = warn_if(warning, field.member.span(), &quote!(#question(&#shape)));
    // A const of its own, as the shape of a recursive type cannot wait for a question about itself.
    (!container.is_generic_in(&shape)).then(|| quote!(const _: () = { #statement };))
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
