//! The ways to write an example.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{LitStr, Macro};

use crate::attr::split;

pub(super) enum Form {
    Tokens,
    Text(String),
    /// `include_str!(...)`.
    File(Macro),
    /// A const, a struct or a macro such as `json!`, which a derive cannot evaluate.
    Rust,
}

impl Form {
    pub(super) fn of(written: &TokenStream) -> Form {
        if let Ok(literal) = syn::parse2::<LitStr>(written.clone()) {
            return Form::Text(literal.value());
        }
        match (written.clone().into_iter().next(), syn::parse2(written.clone())) {
            (_, Ok(call)) if is(&call, "include_str") => Form::File(call),
            (Some(TokenTree::Group(group)), _) if group.delimiter() == Delimiter::None => {
                Form::of(&group.stream())
            }
            (Some(TokenTree::Ident(_)), _) | (_, Ok(_)) => Form::Rust,
            _ => Form::Tokens,
        }
    }
}

/// Reads the file that `include_str!` would: a macro is not given its text.
pub(super) fn read(call: &Macro) -> Result<String, String> {
    let path = joined(call)
        .ok_or("write the path with string literals, `concat!` and `env!` of a set variable")?;
    let source = call.bang_token.span.unwrap().local_file().unwrap_or_default();
    match std::fs::read(source.with_file_name(&path)) {
        Ok(bytes) => String::from_utf8(bytes)
            .map_err(|_| format!("{path:?} is not UTF-8; save it in that encoding")),
        Err(error) => {
            Err(format!("cannot read {path:?} from this source file's folder: {}", error.kind()))
        }
    }
}

/// The text of a macro's arguments, end to end.
fn joined(call: &Macro) -> Option<String> {
    let text = |argument: Vec<TokenTree>| {
        let argument: TokenStream = argument.into_iter().collect();
        match syn::parse2(argument.clone()) {
            Ok(inner) if is(&inner, "concat") => joined(&inner),
            Ok(inner) if is(&inner, "env") => std::env::var(joined(&inner)?).ok(),
            _ => syn::parse2::<LitStr>(argument).ok().map(|literal| literal.value()),
        }
    };
    split(call.tokens.clone()).into_iter().map(text).collect()
}

fn is(call: &Macro, name: &str) -> bool {
    call.path.segments.last().is_some_and(|last| last.ident == name)
}
