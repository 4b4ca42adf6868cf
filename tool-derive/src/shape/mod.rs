//! Writes the `Shape` of a type, following schemars' derive case by case, and the checks on it.

mod field;
mod probe;
mod variant;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use serde_derive_internals::ast::{Container, Data, Field, Style};
use syn::{Attribute, GenericParam};

use crate::advice;
use crate::attr::{SchemaAttrs, Text, ToolAttrs, is_limit, items};
use crate::emit::{self, Errors};
use probe::Written;

/// Something at the top level of the type, which matters if the type is a tool.
pub struct TopLevel {
    /// Its key, or `None` if it brings keys of its own.
    pub key: Option<(String, Span)>,
    /// What to call it, where it is, and its shape.
    pub value: Option<(String, TokenStream, TokenStream)>,
}

pub struct Walker<'a> {
    container: &'a Container<'a>,
    options: &'a ToolAttrs,
    errors: &'a mut Errors,
    /// The type's generic parameters, which a free const cannot name.
    parameters: Vec<String>,
    /// The advice that the enclosing variant allows.
    allowed: Vec<&'static str>,
    /// Whether serde copies the enclosing variant before it reads it.
    buffered: bool,
    /// Why the whole type is a hole, if one of its parts makes it so.
    opaque: Option<String>,
    pub found: Found,
}

#[derive(Default)]
pub struct Found {
    /// Items that fail to compile if the type has a mistake.
    pub checks: TokenStream,
    /// Array items that may warn.
    pub advice: TokenStream,
    pub top_level: Vec<TopLevel>,
    /// The type parameters that the shape depends on.
    pub bounded: Vec<String>,
    pub headings: Vec<Text>,
    pub documented: bool,
    /// Whether the shape stands without a definition, as the type's schema does.
    pub anonymous: bool,
    /// Whether it is a struct with named fields, or with none, and nothing says otherwise.
    pub plain_struct: bool,
    pub suspect: bool,
}

impl<'a> Walker<'a> {
    pub fn new(container: &'a Container, options: &'a ToolAttrs, errors: &'a mut Errors) -> Self {
        let parameters = container.generics.params.iter().map(|parameter| match parameter {
            GenericParam::Type(it) => it.ident.to_string(),
            GenericParam::Const(it) => it.ident.to_string(),
            GenericParam::Lifetime(it) => it.lifetime.ident.to_string(),
        });
        let (parameters, found) = (parameters.collect(), Found::default());
        Walker {
            container,
            options,
            errors,
            parameters,
            allowed: Vec::new(),
            buffered: false,
            opaque: None,
            found,
        }
    }

    /// The shape of the whole type, given its own attributes.
    pub fn container(&mut self, schema: &SchemaAttrs) -> TokenStream {
        let Container { attrs, data, ident, .. } = self.container;
        self.note(schema);
        // schemars takes constraints on fields only.
        self.found.suspect |=
            items(&self.container.original.attrs, "schemars").iter().any(is_limit);
        self.found.documented = schema.is_documented();
        self.opaque.clone_from(&schema.opaque);
        let from = attrs.type_from().or(attrs.type_try_from()).map(ToTokens::to_token_stream);
        let shape = match (&schema.with, data, from) {
            (Some(with), ..) => {
                self.found.anonymous = schema.is_plain();
                self.stand_in(with.clone())
            }
            (_, Data::Struct(_, fields), _) if attrs.transparent() => {
                let field = fields.iter().find(|field| field.attrs.transparent());
                self.found.anonymous = schema.is_plain();
                self.newtype(field.unwrap_or(&fields[0]))
            }
            (.., Some(from)) => self.stand_in(from),
            (_, Data::Struct(Style::Newtype, fields), _) => self.newtype(&fields[0]),
            (_, Data::Struct(style, fields), _) => {
                self.found.plain_struct = matches!(style, Style::Struct | Style::Unit);
                self.found.anonymous = matches!(style, Style::Unit);
                self.fields(*style, fields, !attrs.default().is_none(), true)
            }
            (_, Data::Enum(variants), _) => self.variants(variants),
        };
        let shape = match self.opaque.take() {
            None => shape,
            Some(cause) => {
                let cause = format!("in `{ident}`, {cause}");
                // In an `All`, so that a wrapper of an `Option` is not taken for one.
                let shape = quote!(__tool::Shape::opaque(&__tool::Shape::All(&[#shape]), &#cause));
                let whole = Some((ident.to_string(), ident.to_token_stream(), shape.clone()));
                self.found.top_level.iter_mut().for_each(|part| part.value = None);
                self.found.top_level.push(TopLevel { key: None, value: whole });
                self.found.anonymous = false;
                shape
            }
        };
        match self.options.is_on("check_at_runtime") {
            true => quote!(__tool::Shape::Deferred(&#shape)),
            false => shape,
        }
    }

    /// The shape of a struct's or a variant's fields.
    fn fields(
        &mut self,
        style: Style,
        fields: &[Field],
        defaulted: bool,
        top: bool,
    ) -> TokenStream {
        match style {
            Style::Unit => quote!(__tool::Shape::Null),
            Style::Newtype => self.value(&fields[0]).shape,
            Style::Tuple => {
                let read = fields.iter().filter(|field| !field.attrs.skip_deserializing());
                let items = read.map(|field| self.value(field).shape);
                quote!(__tool::Shape::Tuple(&[#(#items),*], __tool::None))
            }
            Style::Struct => self.object(fields, defaulted, top),
        }
    }

    fn newtype(&mut self, field: &Field) -> TokenStream {
        let value = self.value(field);
        self.found.documented |= value.schema.is_documented();
        self.found.anonymous &= value.schema.is_plain();
        self.bring_keys(&value.ty, &value.shape);
        value.shape
    }

    fn stand_in(&mut self, ty: TokenStream) -> TokenStream {
        let fields = self.container.data.all_fields();
        for limit in fields.flat_map(|it| items(&it.original.attrs, "schemars")).filter(is_limit) {
            let message = format!(
                "this type has the schema of `{}`, so this would be ignored; remove it, or have \
                 the fields describe the type, as with `#[schemars(!try_from)]`",
                emit::label(&ty),
            );
            self.errors.at(limit, message);
        }
        let ty = Written::new(ty);
        let shape = self.probe(&ty);
        self.bring_keys(&ty, &shape);
        shape
    }

    fn bring_keys(&mut self, ty: &Written, shape: &TokenStream) {
        let value = Some((emit::label(&ty.tokens), ty.tokens.clone(), shape.clone()));
        self.found.top_level.push(TopLevel { key: None, value });
    }

    fn probe(&mut self, ty: &Written) -> TokenStream {
        if ty.mentions(&self.container.ident.to_string()) || ty.mentions("Self") {
            self.found.anonymous = false;
            // Each use of a generic type is a const of its own, and this one would need itself.
            if !self.parameters.is_empty() {
                return ty
                    .unseen("a generic type holds itself; give it a twin that is not generic");
            }
        }
        self.found.bounded.extend(self.parameters.iter().filter(|it| ty.mentions(it)).cloned());
        ty.shape()
    }

    fn schema_attrs(&mut self, attrs: &[Attribute]) -> SchemaAttrs {
        let schema = SchemaAttrs::read(attrs, self.errors);
        self.note(&schema);
        schema
    }

    fn note(&mut self, schema: &SchemaAttrs) {
        let may_be_heading =
            |doc: &Text| doc.known().is_none_or(|it| it.trim_start().starts_with('#'));
        self.found.headings.extend(schema.doc.clone().filter(may_be_heading));
        self.found.headings.extend(schema.title.clone().filter(|it| it.known().is_some()));
        self.found.suspect |= schema.suspect;
    }

    /// Whether a free const cannot have these tokens in it.
    fn is_generic(&self, tokens: &TokenStream) -> bool {
        !self.parameters.is_empty() && {
            let written = Written::new(tokens.clone());
            written.mentions("Self") || self.parameters.iter().any(|name| written.mentions(name))
        }
    }

    /// A check that names a generic parameter is left to first use.
    fn check(&mut self, at: impl ToTokens, problem: &TokenStream) {
        if !self.is_generic(problem) {
            self.found.checks.extend(emit::check(at, problem));
        }
    }

    fn advise(&mut self, name: &str, own: &ToolAttrs, at: Span, condition: &TokenStream) {
        let allows = |allowed: &Vec<&str>| allowed.contains(&name);
        if ![&own.allowed, &self.allowed, &self.options.allowed].into_iter().any(allows)
            && !self.is_generic(condition)
        {
            self.found.advice.extend(advice::warning(name, at, condition));
        }
    }

    fn rest(&self) -> TokenStream {
        match self.container.attrs.deny_unknown_fields() {
            true => quote!(__tool::Rest::Refused),
            false => quote!(__tool::Rest::Unknown),
        }
    }

    fn object_of(&self, fields: &[TokenStream]) -> TokenStream {
        let rest = self.rest();
        quote!(__tool::Shape::Object(&__tool::Object::new(&[#(#fields),*], #rest)))
    }
}

/// `.aliases(...)`, if there are any. serde lists the name itself among them.
fn aliases<'a>(name: &str, all: impl IntoIterator<Item = &'a str>) -> Option<TokenStream> {
    let aliases: Vec<_> = all.into_iter().filter(|alias| *alias != name).collect();
    (!aliases.is_empty()).then(|| quote!(.aliases(&[#(#aliases),*])))
}
