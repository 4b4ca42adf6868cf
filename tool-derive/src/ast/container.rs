//! The type that a derive is on.

use proc_macro2::{Ident, TokenStream};
use serde_derive_internals::{ast as internals, attr as view};
use syn::GenericParam;

use super::field::Parent;
use super::{Field, Fields, Role, Style, Ty, Variant, View};
use crate::attr::{Attrs, Key, Opaque, SchemaAttrs, Text, ToolAttrs};
use crate::error::Errors;
use crate::tokens::names;

pub struct Container<'a> {
    pub ident: &'a Ident,
    /// The names of its generic parameters.
    pub parameters: Vec<String>,
    pub serde: &'a view::Container,
    pub schema: &'a view::Container,
    /// The type whose schema this one has, by `with`, `from` or `try_from`.
    pub stand_in: Option<Ty>,
    /// The type that `#[tool(like)]` claims to take the same JSON.
    pub like: Option<Ty>,
    pub body: Body<'a>,
    pub attrs: Attrs,
    pub schemars: SchemaAttrs,
    pub options: &'a ToolAttrs,
}

pub enum Body<'a> {
    Struct(Fields<'a>),
    Enum(Vec<Variant<'a>>),
}

impl<'a> Container<'a> {
    /// `each` is from [`Attrs::parse_each`].
    pub fn new(
        serde: &'a View<'a>,
        schema: &'a View<'a>,
        each: Vec<Attrs>,
        options: &'a ToolAttrs,
        errors: &mut Errors,
    ) -> Container<'a> {
        let mut each = each.into_iter();
        let attrs = each.next().unwrap_or_default();
        let schemars = SchemaAttrs::parse(&attrs);
        let from = schema.attrs.type_from().or(schema.attrs.type_try_from());
        let from = from.filter(|_| !schema.attrs.transparent());
        let mut container = Container {
            ident: &serde.ident,
            parameters: serde.generics.params.iter().map(parameter_name).collect(),
            serde: &serde.attrs,
            schema: &schema.attrs,
            stand_in: schemars.with.as_ref().map(Ty::new).or_else(|| from.map(Ty::new)),
            like: options.like.as_ref().map(Ty::new),
            body: Body::Enum(Vec::new()),
            attrs,
            schemars,
            options,
        };
        container.body = container.parse_body(&serde.data, &schema.data, &mut each, errors);
        container
    }

    fn parse_body(
        &self,
        serde: &'a internals::Data<'a>,
        schema: &'a internals::Data<'a>,
        each: &mut impl Iterator<Item = Attrs>,
        errors: &mut Errors,
    ) -> Body<'a> {
        use internals::Data::{Enum, Struct};
        match (serde, schema) {
            (Struct(style, serde), Struct(_, schema)) => {
                let parent = Parent {
                    style: *style,
                    options: self.options,
                    is_described_by_fields: self.is_described_by_body(),
                    is_transparent: self.schema.transparent(),
                    is_internally_tagged: false,
                };
                Body::Struct(Fields::new(serde, schema, &parent, each, errors))
            }
            (Enum(serde), Enum(schema)) => {
                let views = serde.iter().zip(schema);
                let variants =
                    views.map(|(serde, schema)| Variant::new(serde, schema, self, each, errors));
                Body::Enum(variants.collect())
            }
            _ => unreachable!("overrides change attributes only"),
        }
    }

    /// Whether its shape is made from its own fields or variants.
    pub fn is_described_by_body(&self) -> bool {
        self.stand_in.is_none() && !self.options.has_claim()
    }

    /// Every variant, or none for a struct.
    pub fn variants(&self) -> &[Variant<'a>] {
        if let Body::Enum(variants) = &self.body { variants } else { &[] }
    }

    /// The untagged variants that serde tries or the schema offers.
    pub fn untagged_variants(&self) -> impl Iterator<Item = &Variant<'a>> {
        let is_used =
            |variant: &&Variant| variant.is_described || !variant.serde.skip_deserializing();
        self.variants().iter().filter(|variant| variant.is_untagged).filter(is_used)
    }

    pub fn described_variants(&self) -> impl Iterator<Item = &Variant<'a>> {
        self.variants().iter().filter(|variant| variant.is_described)
    }

    /// The fields of the struct, or of each variant with that variant.
    pub fn groups(&self) -> Vec<(Option<&Variant<'a>>, &Fields<'a>)> {
        match &self.body {
            Body::Struct(fields) => vec![(None, fields)],
            Body::Enum(variants) => {
                variants.iter().map(|variant| (Some(variant), &variant.fields)).collect()
            }
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field<'a>> {
        self.groups().into_iter().flat_map(|(_, fields)| &fields.list)
    }

    pub fn described_fields(&self) -> impl Iterator<Item = &Field<'a>> {
        self.fields().filter(|field| field.role != Role::Absent)
    }

    /// The field that is the whole of a newtype or transparent struct.
    pub fn sole_field(&self) -> Option<&Field<'a>> {
        let Body::Struct(fields) = &self.body else { return None };
        let is_wrapper = self.schema.transparent() || matches!(fields.style, Style::Newtype);
        fields.described().next().filter(|_| is_wrapper)
    }

    /// The style of a struct whose schema is made from all its fields.
    pub fn struct_style(&self) -> Option<Style> {
        let Body::Struct(fields) = &self.body else { return None };
        (self.is_described_by_body() && self.sole_field().is_none()).then_some(fields.style)
    }

    /// Whether the schema has a default for the field, from its own attribute or the struct's.
    pub fn gives_a_default(&self, field: &Field) -> bool {
        !field.schema.default().is_none() || !self.schema.default().is_none()
    }

    /// Whether serde's derive reads the fields one by one, and not another type in their place.
    pub fn serde_reads_fields(&self) -> bool {
        self.serde.type_from().or(self.serde.type_try_from()).is_none() && !self.serde.transparent()
    }

    /// Whether serde reads the field and has no default for it, so that only an `Option` can be absent.
    pub fn serde_needs(&self, field: &Field) -> bool {
        self.serde_reads_fields()
            && self.serde.default().is_none()
            && field.serde.default().is_none()
            && !field.serde.skip_deserializing()
            && !field.serde.flatten()
    }

    pub fn is_generic(&self) -> bool {
        !self.parameters.is_empty()
    }

    /// Whether these tokens depend on a generic parameter, so that a free const cannot have them.
    pub fn is_generic_in(&self, tokens: &TokenStream) -> bool {
        let is_generic = |name: &String| name == "Self" || self.parameters.contains(name);
        self.is_generic() && names(tokens.clone()).iter().any(is_generic)
    }

    pub fn is_mentioned_in(&self, ty: &Ty) -> bool {
        !ty.is_common && (ty.mentions("Self") || ty.mentions(&self.ident.to_string()))
    }

    /// Whether the field's type goes unasked. This is how two generic types that hold each other
    /// avoid a cycle of consts.
    pub fn leaves_to_first_use(&self, field: &Field) -> bool {
        let is_generic = || field.ty().names.iter().any(|name| self.parameters.contains(name));
        field.options.is_on(Key::CheckAtRuntime) && is_generic()
    }

    /// Whether the shape needs the generic parameter to be a `ToolType`.
    pub fn depends_on(&self, parameter: &str) -> bool {
        let fields = self.described_fields().filter(|field| !self.leaves_to_first_use(field));
        let stand_ins = self.described_variants().filter_map(|variant| variant.with.as_ref());
        let whole = self.like.as_ref().or(self.stand_in.as_ref());
        let mut types = fields.filter_map(Field::shape_ty).chain(stand_ins).chain(whole);
        types.any(|ty| ty.mentions(parameter) && !self.is_mentioned_in(ty))
    }

    /// Why only schemars knows the schema of the whole type.
    pub fn opaque(&self) -> Option<Opaque> {
        if self.options.has_claim() {
            return None;
        }
        let of_variants = self.described_variants().map(|variant| &variant.schemars);
        let parts =
            self.fields().filter(|field| field.shares_an_object() && !field.options.has_claim());
        let mut of_parts = of_variants.chain(parts.map(|field| &field.schemars));
        (self.schemars.opaque.clone())
            .or_else(|| self.may_be_integers().then_some(Opaque::Repr))
            .or_else(|| of_parts.find_map(|schemars| schemars.opaque.clone()))
    }

    fn may_be_integers(&self) -> bool {
        let is_bare =
            |variant: &Variant| variant.fields.list.is_empty() && variant.attrs.serde.is_empty();
        self.attrs.has_integer_repr
            && self.attrs.serde.is_empty()
            && self.is_described_by_body()
            && matches!(&self.body, Body::Enum(variants) if variants.iter().all(is_bare))
    }

    /// Whether schemars writes the type's schema in place, and never as a definition.
    pub fn is_anonymous(&self) -> bool {
        let is_mere_alias = |ty: &Ty| self.schemars.adds_nothing() && !self.is_mentioned_in(ty);
        let is_inline = match (&self.stand_in, self.sole_field()) {
            (Some(ty), _) => self.schemars.with.is_some() && is_mere_alias(ty),
            (_, Some(field)) => {
                self.schema.transparent()
                    && field.schemars.adds_nothing()
                    && is_mere_alias(field.ty())
            }
            _ => matches!(self.struct_style(), Some(Style::Unit)),
        };
        is_inline && self.opaque().is_none() && !self.options.has_claim()
    }

    /// Whether a field of this type gets a description from it.
    pub fn is_documented(&self) -> bool {
        let is_enum = self.is_described_by_body() && matches!(self.body, Body::Enum(_));
        self.schemars.is_documented()
            || self.sole_field().is_some_and(|field| field.schemars.is_documented())
            || is_enum && self.described_variants().all(|variant| variant.schemars.is_documented())
    }

    /// The docs that may start with `#`, which schemars takes apart, and the titles.
    pub fn headings(&self) -> Vec<&Text> {
        let may_be_heading =
            |doc: &&Text| doc.known().is_none_or(|text| text.trim_start().starts_with('#'));
        let mut headings = Vec::new();
        for schemars in self.described_attrs() {
            headings.extend(schemars.doc.iter().filter(may_be_heading));
            headings.extend(schemars.title.iter().filter(|title| title.known().is_some()));
        }
        headings
    }

    /// Whether schemars is likely to refuse an attribute, and so give no `JsonSchema`.
    pub fn may_be_refused(&self) -> bool {
        // schemars takes constraints on fields only.
        !self.schemars.constraint_items.is_empty()
            || self.described_attrs().any(|schemars| schemars.may_be_refused)
    }

    /// Whether naming the type, a variant or a field's type would warn in generated code.
    pub fn mentions_deprecated(&self) -> bool {
        let mut variants = self.variants().iter().map(|variant| &variant.attrs);
        self.attrs.is_deprecated
            || variants.any(|attrs| attrs.is_deprecated || attrs.allows_deprecated)
            || self.fields().any(|field| field.attrs.allows_deprecated)
    }

    /// Whether the derive checks the field for strict mode.
    pub fn is_checked_as_strict(&self, field: &Field) -> bool {
        self.options.is_on(Key::Strict)
            && !self.options.is_on(Key::CheckAtRuntime)
            && !field.options.is_on(Key::CheckAtRuntime)
    }

    /// Whether both serde and schemars go by the fields of the struct or the variant, so that the
    /// two views can be compared.
    pub fn derives_both_views(&self, variant: Option<&Variant>) -> bool {
        let is_derived = |variant: &Variant| {
            !variant.has_custom_deserializer() && variant.schemars.opaque.is_none()
        };
        self.serde_reads_fields()
            && self.is_described_by_body()
            && !self.schema.transparent()
            && self.schemars.opaque.is_none()
            && variant.is_none_or(is_derived)
    }

    fn described_attrs(&self) -> impl Iterator<Item = &SchemaAttrs> {
        let of_variants = self.described_variants().map(|variant| &variant.schemars);
        let of_fields = self.described_fields().map(|field| &field.schemars);
        [&self.schemars].into_iter().chain(of_variants).chain(of_fields)
    }
}

fn parameter_name(parameter: &GenericParam) -> String {
    match parameter {
        GenericParam::Type(parameter) => parameter.ident.to_string(),
        GenericParam::Const(parameter) => parameter.ident.to_string(),
        GenericParam::Lifetime(parameter) => parameter.lifetime.ident.to_string(),
    }
}
