//! Doc comments and descriptions.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Expr, ExprLit, Lit};
use tool_core_shared::Comment;

use super::Item;

/// A doc comment or a description, as schemars would write it.
#[derive(Clone)]
pub enum Text {
    Known(String, Comment),
    /// A const expression, such as `include_str!(...)`.
    Computed(TokenStream),
}

impl Text {
    pub(super) fn of_value(item: &Item) -> Option<Text> {
        match item.string() {
            Some(literal) => Some(Text::Known(literal.value(), Comment::Lines)),
            None => item.value().map(Text::Computed),
        }
    }

    /// Joins the values of the `#[doc]` attributes. `None` if they are blank.
    pub(super) fn of_doc(lines: &[&Expr]) -> Option<Text> {
        let lines: Vec<_> = lines.iter().map(|line| Text::of_line(line)).collect();
        let Some(known) = lines.iter().map(Text::known).collect::<Option<Vec<_>>>() else {
            return Some(Text::Computed(quote!(__tool::concat!(#(#lines, "\n"),*))));
        };
        // Only a `/** */` puts several lines in one attribute.
        let comment = match known.as_slice() {
            _ if !known.iter().any(|line| line.contains('\n')) => Comment::Lines,
            [_] => Comment::Block,
            _ => Comment::Unknown,
        };
        Some(Text::Known(known.join("\n"), comment)).filter(|text| !text.is_blank())
    }

    fn of_line(line: &Expr) -> Text {
        let Expr::Lit(ExprLit { lit: Lit::Str(literal), .. }) = line else {
            return Text::Computed(line.to_token_stream());
        };
        let line = literal.value();
        Text::Known(line.strip_prefix(' ').unwrap_or(&line).into(), Comment::Lines)
    }

    pub fn known(&self) -> Option<&str> {
        if let Text::Known(text, _) = self { Some(text) } else { None }
    }

    pub fn is_blank(&self) -> bool {
        self.known().is_some_and(|text| text.trim().is_empty())
    }
}

impl ToTokens for Text {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Text::Known(text, _) => text.to_tokens(tokens),
            Text::Computed(expression) => expression.to_tokens(tokens),
        }
    }
}
