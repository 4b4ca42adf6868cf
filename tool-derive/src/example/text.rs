//! An example that is written as JSON text, in a string or in a file.

use std::fmt;

use proc_macro2::{TokenStream, TokenTree};
use serde_core::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use syn::LitStr;

use super::Example;

pub(super) struct Text {
    pub(super) content: Result<String, String>,
    pub(super) is_included: bool,
}

/// `None` if the example is written as tokens.
pub(super) fn of(written: &TokenStream) -> Option<Text> {
    if matches!(written.clone().into_iter().next(), Some(TokenTree::Group(group))
        if group.delimiter() == proc_macro2::Delimiter::Brace)
    {
        return None;
    }
    if let Ok(literal) = syn::parse2::<LitStr>(written.clone()) {
        return Some(Text { content: Ok(literal.value()), is_included: false });
    }
    let call: syn::Macro = syn::parse2(written.clone()).ok()?;
    let path = call.parse_body::<LitStr>().ok().filter(|_| call.path.is_ident("include_str"));
    let content = path.ok_or("only `include_str!` with a literal path can be read here".into());
    Some(Text { content: content.and_then(|path| read(&path)), is_included: true })
}

/// Reads the file that `include_str!` would: a macro is not given its text.
fn read(path: &LitStr) -> Result<String, String> {
    let source = path.span().unwrap().local_file().unwrap_or_default();
    std::fs::read_to_string(source.with_file_name(path.value()))
        .map_err(|error| format!("cannot read {:?} as UTF-8 text: {error}", path.value()))
}

impl Example {
    pub(super) fn read_text(&mut self, text: &str) -> Result<(), String> {
        let text = text.trim_start_matches('\u{feff}');
        let mut parser = serde_json::Deserializer::from_str(text);
        let outcome = self.deserialize(&mut parser).and_then(|()| parser.end());
        outcome.map_err(|error| format!("it is not JSON: {error}{}", likely_cause(text, &error)))
    }
}

/// What pasting tends to bring along.
fn likely_cause(text: &str, error: &serde_json::Error) -> &'static str {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let mut reached = line.char_indices().take_while(|(start, _)| *start < error.column());
    match reached.by_ref().last().map(|(_, character)| character) {
        Some('“' | '”' | '‘' | '’' | '„') => {
            "; replace the curly quotes with straight ones"
        }
        Some('\'') => "; JSON strings take double quotes",
        Some('/' | '#') => "; JSON has no comments, so remove this one",
        Some('`') => "; remove the Markdown fence",
        Some('\u{a0}' | '\u{200b}' | '\u{3000}') => "; replace the unusual space with a plain one",
        _ if text.contains(['“', '”']) => {
            "; if the curly quotes end a string, make them straight"
        }
        _ => "",
    }
}

impl<'de> DeserializeSeed<'de> for &mut Example {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident($($value:ident: $type:ty)?) => $node:ident($($argument:expr)?),)*) => {$(
        fn $method<E: Error>(self $(, $value: $type)?) -> Result<(), E> {
            self.$node($($argument)?);
            Ok(())
        }
    )*};
}

/// A `Value` would hide a key that is given twice.
impl<'de> Visitor<'de> for &mut Example {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    scalars! {
        visit_unit() => null(),
        visit_bool(value: bool) => boolean(value),
        visit_u64(value: u64) => number(&value.into()),
        visit_i64(value: i64) => number(&value.into()),
        visit_f64(value: f64) => number(&serde_json::Number::from_f64(value).unwrap_or(0.into())),
        visit_str(value: &str) => string(value),
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.start(b'[');
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.end();
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        self.start(b'{');
        while members.next_key_seed(&mut *self)?.is_some() {
            members.next_value_seed(&mut *self)?;
        }
        self.end();
        Ok(())
    }
}
