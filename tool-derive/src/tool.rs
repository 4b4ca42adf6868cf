//! The second half of `#[derive(Tool)]`: the definition, and the checks on it.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use serde_derive_internals::ast::{Container, Data, Style};
use syn::ext::IdentExt;
use syn::{DeriveInput, LitStr};

use crate::advice;
use crate::attr::{SchemaAttrs, Text, ToolAttrs};
use crate::emit::{Errors, check, ends};
use crate::example::Example;
use crate::shape::{Found, TopLevel};

/// Amazon Bedrock's limit.
const MANY_EXAMPLES: usize = 20;

pub struct Tool<'a> {
    pub container: &'a Container<'a>,
    pub options: &'a ToolAttrs,
    pub schema: &'a SchemaAttrs,
}

impl Tool<'_> {
    pub fn expand(&self, found: &mut Found, errors: &mut Errors) -> TokenStream {
        let ident = &self.container.ident;
        let is_unit = matches!(self.container.data, Data::Struct(Style::Unit, _));
        let shape = match is_unit && found.plain_struct && found.anonymous {
            true => quote!(&__tool::Shape::NO_ARGUMENTS),
            false => quote!(&<#ident as __tool::ToolType>::SHAPE),
        };
        let (name, description) = (self.name(found, errors), self.description(found));
        self.check_input(&shape, found);
        let examples = self.examples(&shape, found, errors);
        let generate = match found.suspect {
            // schemars has its own error for that, to which a missing impl would only add.
            true => quote!(__tool::or_nothing(__tool::Probe::<#ident>::SCHEMA)),
            false => quote_spanned!(ident.span()=> <#ident as __tool::Described>::SCHEMA),
        };
        let read = quote_spanned!(ident.span()=> <#ident as __tool::Readable>::READ);
        let mut spec = quote! {
            __tool::Spec::new(#name, #description, #examples, #shape, #generate, __tool::discard::<#ident>)
        };
        let settings = self.settings(&shape, found);
        if !settings.is_empty() {
            spec = quote!(__tool::Spec { #settings ..#spec });
        }
        quote! {
            static __STATE: __tool::State = __tool::State::new();
            #[automatically_derived]
            impl __tool::Tool for #ident {
                const DEFINITION: __tool::ToolDefinition = #spec.define(&__STATE);
                const READ: __tool::Read<Self> = #read;
            }
        }
    }

    fn name(&self, found: &mut Found, errors: &mut Errors) -> String {
        let ToolAttrs { name, namespace, .. } = self.options;
        let ident = &self.container.ident;
        let own = name.clone().unwrap_or_else(|| LitStr::new(&snake_case(ident), ident.span()));
        let whole = match namespace {
            Some(namespace) => format!("{}_{}", namespace.value(), own.value()),
            None => own.value(),
        };
        let mut parts = namespace.iter().chain([&own]);
        match parts.find(|part| !is_ordinary(&part.value())) {
            Some(part) if part.value().is_empty() => {
                errors.at(part, "this is empty; write a name, or remove the attribute");
            }
            Some(part) if name.is_none() && std::ptr::eq(part, &own) => {
                found.checks.extend(check(
                    part,
                    &quote!(__tool::error_of(__tool::check_name_of_type(#whole))),
                ));
            }
            Some(part) => found
                .checks
                .extend(check(part, &quote!(__tool::error_of(__tool::check_name(#whole))))),
            None => {}
        }
        if namespace.is_none() {
            self.advise_if_asked("no_namespace", &quote!(true), found);
        }
        whole
    }

    fn description(&self, found: &mut Found) -> TokenStream {
        let given = self.options.description.as_ref();
        let text = given.map(Text::of).or(self.schema.text().cloned());
        let text = text.unwrap_or(Text::Known(String::new()));
        let known = text.known().filter(|text| !text.contains(['\r', '\u{feff}']));
        let description = match known {
            Some(text) => text.trim().to_token_stream(),
            None => {
                found.checks.extend(quote! {
                    const __WRITTEN: &__tool::str = #text;
                    #[allow(long_running_const_eval)]
                    const __DESCRIPTION: &__tool::str =
                        __tool::trimmed(&__tool::cleaned::<{ __WRITTEN.len() }>(__WRITTEN));
                });
                quote!(__DESCRIPTION)
            }
        };
        if known.is_none_or(|text| text.trim().is_empty()) && !self.options.incomplete {
            let at = given.cloned().unwrap_or_else(|| self.container.ident.to_token_stream());
            found.checks.extend(check(at, &quote!(__tool::description(#description))));
        }
        self.advise_if_asked("short_description", &quote!(__tool::is_short(#description)), found);
        description
    }

    fn check_input(&self, root: &TokenStream, found: &mut Found) {
        let Found { checks, top_level, plain_struct, suspect, .. } = found;
        if !*plain_struct {
            checks.extend(check(&self.container.ident, &quote!(__tool::object(#root))));
        }
        let strict = self.options.is_on("strict") && !self.options.is_on("check_at_runtime");
        for TopLevel { key, value } in top_level {
            match (&key, &value) {
                (Some((key, span)), _) if !is_ordinary(key) => {
                    checks.extend(check(
                        LitStr::new(key, *span),
                        &quote!(__tool::error_of(__tool::check_key(#key))),
                    ));
                }
                // The content of an adjacently tagged variant is under a key of its own.
                (None, Some((_, at, shape))) if !self.is_adjacently_tagged() => {
                    checks
                        .extend(check(at, &quote!(__tool::error_of(__tool::check_keys(&#shape)))));
                }
                _ => {}
            }
            if let Some((name, at, shape)) = value.as_ref().filter(|_| strict && !*suspect) {
                checks.extend(check(at, &quote!(__tool::strict_field(#root, #name, &#shape))));
            }
        }
    }

    fn is_adjacently_tagged(&self) -> bool {
        matches!(self.container.attrs.tag(), serde_derive_internals::attr::TagType::Adjacent { .. })
    }

    /// Checks the examples, and gives them as the text of a JSON array.
    fn examples(&self, shape: &TokenStream, found: &mut Found, errors: &mut Errors) -> String {
        let (written, mut all) = (&self.options.examples, Vec::new());
        for (index, tokens) in written.iter().enumerate() {
            if let Some(example) = errors.keep(Example::parse(tokens, index + 1)) {
                let mut shape = shape.clone();
                if found.suspect {
                    let ident = &self.container.ident;
                    shape = quote!(__tool::if_described(__tool::Probe::<#ident>::SCHEMA, #shape));
                }
                found.checks.extend(example.check(&shape, self.options.is_on("strict")));
                all.push(example.json);
            }
        }
        if let Some(excess) = written.get(MANY_EXAMPLES) {
            self.advise("many_examples", ends(excess).0, &quote!(true), found);
        }
        format!("[{}]", all.join(","))
    }

    /// The fields of the `Spec` that differ from the usual.
    fn settings(&self, shape: &TokenStream, found: &mut Found) -> TokenStream {
        let options = self.options;
        let mut settings = TokenStream::new();
        for key in ["strict", "defer_loading", "keep_refs", "allow_unknown_keys", "no_repair"] {
            if options.is_on(key) {
                let key = format_ident!("{key}");
                settings.extend(quote!(#key: true,));
            }
        }
        if options.allowed.contains(&"unenforced_pattern") {
            settings.extend(quote!(allow_unenforced_patterns: true,));
        }
        if let Some(eager) = options.switch("eager_input_streaming") {
            settings.extend(quote!(eager_input_streaming: __tool::Some(#eager),));
        }
        if let Some((item, callers)) = &options.allowed_callers {
            let (callers, strict) = (quote!(&[#(#callers),*]), options.is_on("strict"));
            let problem = quote!(__tool::error_of(__tool::check_callers(#callers, #strict, __tool::is_recursive(#shape))));
            found.checks.extend(check(item, &problem));
            settings.extend(quote!(allowed_callers: #callers,));
        }
        settings
    }

    fn advise_if_asked(&self, name: &str, condition: &TokenStream, found: &mut Found) {
        if self.options.warned.contains(&name) {
            self.advise(name, self.container.ident.span(), condition, found);
        }
    }

    fn advise(&self, name: &str, at: Span, condition: &TokenStream, found: &mut Found) {
        if !self.options.allowed.contains(&name) {
            found.advice.extend(advice::warning(name, at, condition));
        }
    }
}

pub fn stub(input: &DeriveInput) -> TokenStream {
    let (ident, (parameters, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    // A name that is valid and no other tool's.
    let name = format!("{}_{}", snake_case(ident), ident.span().unwrap().line());
    let name = name.replace(|it: char| !it.is_ascii(), "_");
    quote! {
        impl #parameters __tool::Tool for #ident #arguments #bounds {
            const DEFINITION: __tool::ToolDefinition = __tool::placeholder(#name).definition();
            const READ: __tool::Read<Self> = |_| __tool::unreachable!();
        }
    }
}

/// Whether a name is so plain that it is not worth a check's compile time.
fn is_ordinary(name: &str) -> bool {
    (1..60).contains(&name.len()) && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
}

/// `HTTPGet` and `HttpGet` are both `http_get`.
fn snake_case(ident: &Ident) -> String {
    let letters: Vec<_> = ident.unraw().to_string().chars().collect();
    let mut name = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 && letter.is_uppercase() && letters[index - 1] != '_' {
            let starts_word = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
            if starts_word || !letters[index - 1].is_uppercase() {
                name.push('_');
            }
        }
        name.extend(letter.to_lowercase());
    }
    name
}
