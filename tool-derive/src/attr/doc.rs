use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Expr, ExprLit, Lit, LitStr, Meta};

/// A doc comment or a description.
#[derive(Clone)]
pub enum Text {
    Known(String),
    /// A const expression, such as `include_str!(...)`.
    Computed(TokenStream),
}

impl Text {
    pub fn of(value: &TokenStream) -> Text {
        match syn::parse2::<LitStr>(value.clone()) {
            Ok(literal) => Text::Known(literal.value()),
            Err(_) => Text::Computed(value.clone()),
        }
    }

    /// The doc comment, put together as schemars does it. `None` if it is blank.
    pub fn of_docs(attrs: &[Attribute]) -> Option<Text> {
        let lines = attrs.iter().filter_map(|attr| match &attr.meta {
            Meta::NameValue(doc) if doc.path.is_ident("doc") => Some(match &doc.value {
                Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => {
                    let line = line.value();
                    Text::Known(line.strip_prefix(' ').unwrap_or(&line).into())
                }
                other => Text::Computed(other.to_token_stream()),
            }),
            _ => None,
        });
        let lines: Vec<_> = lines.collect();
        match lines.iter().map(Text::known).collect::<Option<Vec<_>>>() {
            Some(lines) => {
                Some(lines.join("\n")).filter(|it| !it.trim().is_empty()).map(Text::Known)
            }
            None => Some(Text::Computed(quote!(__tool::concat!(#(#lines, "\n"),*)))),
        }
    }

    pub fn known(&self) -> Option<&str> {
        if let Text::Known(text) = self { Some(text) } else { None }
    }
}

impl ToTokens for Text {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Text::Known(text) => text.to_tokens(tokens),
            Text::Computed(expression) => expression.to_tokens(tokens),
        }
    }
}
