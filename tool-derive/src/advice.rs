//! Warnings: their names, and the ones that tokens alone decide.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};

pub const NAMES: &[&str] = &[
    "undocumented",
    "reasoning",
    "case_clash",
    "untyped",
    "unenforced_pattern",
    "many_examples",
    "short_description",
    "no_namespace",
];

/// Warns at `span` if the const `condition` holds. With a span of ours the warning is hidden.
pub fn warning(name: &str, span: Span, condition: &TokenStream) -> TokenStream {
    let name = Ident::new(name, span);
    let condition = quote!({ #condition });
    quote_spanned!(span=> __tool::Advice::<#condition>::#name,)
}

/// Whether a text parameter asks the model to write out how it thinks.
pub fn asks_for_reasoning(name: &str, doc: &str) -> bool {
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
        || may_ask && PHRASES.iter().any(|it| doc.replace(['-', '\n'], " ").contains(it))
}
