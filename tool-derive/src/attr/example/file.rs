//! An example in a file.

use proc_macro2::{TokenStream, TokenTree};
use syn::{LitStr, Macro};

use crate::tokens::split_at_commas;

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
            Ok(inner) if is_call_of(&inner, "concat") => joined(&inner),
            Ok(inner) if is_call_of(&inner, "env") => std::env::var(joined(&inner)?).ok(),
            _ => syn::parse2::<LitStr>(argument).ok().map(|literal| literal.value()),
        }
    };
    split_at_commas(call.tokens.clone()).into_iter().map(text).collect()
}

pub(super) fn is_call_of(call: &Macro, name: &str) -> bool {
    call.path.segments.last().is_some_and(|last| last.ident == name)
}
