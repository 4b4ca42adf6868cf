//! Warnings. A derive cannot emit one, so each is a deprecated const that exists either way.

use crate::shape::{Rest, Shape};

pub struct Advice<const APPLIES: bool>;

macro_rules! advice {
    ($($name:ident: $note:literal,)*) => {
        #[allow(non_upper_case_globals)]
        impl Advice<true> {
            $(#[deprecated = $note] pub const $name: () = ();)*
        }

        #[allow(non_upper_case_globals)]
        impl Advice<false> {
            $(pub const $name: () = ();)*
        }
    };
}

advice! {
    undocumented: "the model sees only this parameter's name; add a doc comment, or `#[tool(allow(undocumented))]`",
    reasoning: "asking for the model's reasoning can cause a `reasoning_extraction` refusal; ask for a short explanation or for evidence, or write `#[tool(allow(reasoning))]`",
    case_clash: "this value differs from another only in letter case, which models do not always keep; rename it, or write `#[tool(allow(case_clash))]`",
    untyped: "models often send an untyped value as a string; give it a type, or write `#[tool(allow(untyped))]`",
    unenforced_pattern: "calls cannot be checked against a pattern with lookaround or a backreference, or one this large; simplify it, or check it yourself and write `#[tool(allow(unenforced_pattern))]`",
    many_examples: "some platforms refuse more than 20 examples; remove some, or write `#[tool(allow(many_examples))]`",
    short_description: "this description is under three sentences; say what the tool does, when to use it and what it returns",
    no_namespace: "this name has no namespace; write `#[tool(namespace = \"service\")]`",
}

/// Whether a field of this type gets no description from the type either.
pub const fn is_undocumented(shape: &Shape) -> bool {
    match shape {
        Shape::Named(link) => !link.get().documented,
        Shape::Optional(inner)
        | Shape::Limited(inner, _)
        | Shape::Lenient(inner)
        | Shape::Deferred(inner) => is_undocumented(inner),
        // Its schema may well have one.
        Shape::Hole(_) => false,
        _ => true,
    }
}

/// It stops at named types, which get their own warning.
pub const fn is_untyped(shape: &Shape) -> bool {
    match shape {
        Shape::Any => true,
        Shape::Optional(inner)
        | Shape::Array(inner)
        | Shape::Limited(inner, _)
        | Shape::Lenient(inner)
        | Shape::Deferred(inner) => is_untyped(inner),
        Shape::Object(object) => matches!(object.rest, Rest::Entry(_, value) if is_untyped(value)),
        _ => false,
    }
}

/// Whether `text` has fewer than three sentences.
pub const fn is_short(text: &str) -> bool {
    /// Full stops that need no space after them: CJK, Indic, Arabic, Ethiopic, Armenian, Burmese,
    /// Khmer and Tibetan.
    const STOPS: &[&str] = &["。", "！", "？", "．", "।", "؟", "۔", "።", "։", "။", "។", "།"];
    let (mut rest, mut sentences, mut open, mut thai) = (text.as_bytes(), 0, false, false);
    while let ([byte, after @ ..], ..3) = (rest, sentences) {
        let width = if byte.is_ascii() { 1 } else { byte.leading_ones() as usize };
        let (character, next) = rest.split_at(width);
        let (ends, next) = match rest {
            [b'e', b'.', b'g', b'.', next @ ..] | [b'i', b'.', b'e', b'.', next @ ..] => {
                (false, next)
            }
            [b'.' | b'!' | b'?', ..] => {
                (matches!(after, [] | [b' ' | b'\n' | b'"' | b')', ..]), next)
            }
            [b'\n', b'\n', ..] => (true, next),
            // Thai and Lao end a sentence with a space.
            [b' ' | b'\n', ..] => (thai, next),
            _ => (crate::text::position(STOPS, character).is_some(), next),
        };
        sentences += (ends && open) as usize;
        open = !ends && (open || byte.is_ascii_alphanumeric() || width > 1);
        (thai, rest) = (matches!(character, [0xe0, 0xb8..=0xbb, _]), next);
    }
    sentences + (open as usize) < 3
}

#[test]
fn counts_sentences_in_any_script() {
    for short in ["One. Two.", "Use it, e.g. on v1.2 or i.e. main.rs. Two...", "一つ。二つ。", ""]
    {
        assert!(is_short(short), "{short}");
    }
    for long in
        ["One. Two! Three", "一つ。二つ。三つ。", "एक। दो। तीन।", "A\n\nB\n\nC", "หนึ่ง สอง สาม"]
    {
        assert!(!is_short(long), "{long}");
    }
}
