//! `#[tool(example = ...)]`: from JSON tokens or text to the nodes that the checker walks.

mod form;
mod text;
mod tokens;

use proc_macro2::{Literal, Span, TokenStream};
use quote::quote;
use serde_json::Number;

use crate::emit::blame;
use form::Form;

/// Past these the compiler would give up with a message of its own.
const MAX_NODES: usize = 4000;
const MAX_BYTES: usize = 256 << 10;
const MAX_DEPTH: usize = 40;

const TOO_DEEP: &str = "it is nested over 40 levels deep; use fewer";
const NOT_AN_OBJECT: &str =
    "an example is a whole input, so it must be an object: `{\"key\": ...}`";
const NOT_RUST: &str = "an example is JSON, not a Rust value; write `{\"key\": \"value\"}`, that JSON \
                        in a string, or `include_str!(\"file.json\")`";

#[derive(Default)]
pub struct Example {
    number: usize,
    /// As it is sent.
    pub json: String,
    /// Nine bytes for each node, which `tool_core` reads in `example::decode`.
    tape: Vec<u8>,
    strings: Vec<String>,
    /// Where each node is written. Text has one place for all.
    places: Vec<(Span, Span)>,
    /// The open arrays and objects: their node, and how many keys and values they have so far.
    open: Vec<(usize, usize)>,
    deepest: usize,
    longest: usize,
    /// The `include_str!` that it came from, which the compiler must know to watch.
    included: Option<TokenStream>,
}

impl Example {
    pub fn parse(written: &TokenStream, number: usize) -> syn::Result<Example> {
        let mut example = Example { number, ..Example::default() };
        let refuse = |problem: &str| {
            Err(syn::Error::new_spanned(written, format!("example {number}: {problem}")))
        };
        match Form::of(written) {
            Form::Tokens => example.read_tokens(written.clone())?,
            Form::Rust => refuse(NOT_RUST)?,
            Form::Text(text) => example.read_text(&text, written).or_else(|it| refuse(&it))?,
            Form::File(call) => {
                example.included = Some(written.clone());
                let outcome = form::read(&call).and_then(|text| example.read_text(&text, written));
                outcome.or_else(|problem| refuse(&problem))?;
            }
        }
        example.problem().map_or(Ok(()), refuse)?;
        Ok(example)
    }

    /// What is wrong with it whatever the tool's input is.
    fn problem(&self) -> Option<&'static str> {
        Some(if !self.json.starts_with('{') {
            NOT_AN_OBJECT
        } else if self.json == "{}" {
            "the API fails on an empty example; give it a key, or remove it"
        } else if self.deepest > MAX_DEPTH {
            TOO_DEEP
        } else if self.nodes() > MAX_NODES {
            "it has over 4,000 keys and values; shorten it"
        } else if self.strings.iter().map(String::len).sum::<usize>() > MAX_BYTES {
            "it has over 256 KiB of text; shorten it"
        } else {
            return None;
        })
    }

    /// An item that fails to compile if the example does not fit `shape`.
    pub fn check(&self, shape: &TokenStream, strict: bool) -> TokenStream {
        let Example { number, strings, places, included, .. } = self;
        let (nodes, slots) = (self.nodes(), (2 * self.longest).next_power_of_two());
        let tape = Literal::byte_string(&self.tape);
        let last = places.len() - 1;
        let verdict = quote!(__tool::example::<#nodes, #slots>(#shape, #strict, #number, #tape, &[#(#strings),*], #last));
        let (statement, included) = (blame(&verdict, places), included.iter());
        quote! {
            #(const _: &__tool::str = #included;)*
            #[allow(long_running_const_eval)]
            const _: () = #statement;
        }
    }

    fn nodes(&self) -> usize {
        self.tape.len() / 9
    }

    fn node(&mut self, tag: u8, word: u64, json: &str) {
        if let Some((parent, count)) = self.open.last_mut() {
            match (self.tape[*parent * 9], *count) {
                (_, 0) => {}
                (b'{', count) if count % 2 == 1 => self.json.push(':'),
                _ => self.json.push(','),
            }
            *count += 1;
        }
        self.json.push_str(json);
        self.tape.push(tag);
        self.tape.extend(word.to_le_bytes());
    }

    fn null(&mut self) {
        self.node(b'n', 0, "null");
    }

    fn boolean(&mut self, value: bool) {
        self.node(b'b', value.into(), if value { "true" } else { "false" });
    }

    fn number(&mut self, value: &Number) {
        let (tag, word) = match (value.as_u64(), value.as_i64()) {
            (Some(whole), _) => (b'u', whole),
            (_, Some(whole)) => (b'i', whole as u64),
            _ => (b'f', value.as_f64().unwrap_or(f64::MAX).to_bits()),
        };
        self.node(tag, word, &value.to_string());
    }

    fn string(&mut self, value: &str) {
        self.strings.push(value.into());
        self.node(b's', 0, &serde_json::Value::from(value).to_string());
    }

    /// `bracket` is `[` or `{`.
    fn start(&mut self, bracket: u8) {
        self.node(bracket, 0, if bracket == b'[' { "[" } else { "{" });
        self.open.push((self.nodes() - 1, 0));
        self.deepest = self.deepest.max(self.open.len());
    }

    fn end(&mut self) {
        let Some((at, count)) = self.open.pop() else { return };
        let (len, bracket) =
            if self.tape[at * 9] == b'[' { (count, ']') } else { (count / 2, '}') };
        let word = len as u64 | ((self.nodes() - at) as u64) << 32;
        self.tape[at * 9 + 1..][..8].copy_from_slice(&word.to_le_bytes());
        self.longest = self.longest.max(len);
        self.json.push(bracket);
    }
}
