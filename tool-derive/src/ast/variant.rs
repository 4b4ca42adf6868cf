//! Variants.

use proc_macro2::Ident;
use serde_derive_internals::{ast as internals, attr as view};

use super::field::Parent;
use super::{Container, Fields, Style, TagType, Ty};
use crate::attr::{Attrs, Place, SchemaAttrs, ToolAttrs};
use crate::error::Errors;

pub struct Variant<'a> {
    pub ident: &'a Ident,
    pub serde: &'a view::Variant,
    pub schema: &'a view::Variant,
    /// Whether the schema has it.
    pub is_described: bool,
    /// Whether the schema has it with no tag, by its own attribute or the enum's.
    pub is_untagged: bool,
    /// The type whose schema stands in for that of its fields.
    pub with: Option<Ty>,
    pub fields: Fields<'a>,
    pub attrs: Attrs,
    pub schemars: SchemaAttrs,
    /// It also allows the warnings that its enum allows.
    pub options: ToolAttrs,
}

impl<'a> Variant<'a> {
    pub(super) fn new(
        serde: &'a internals::Variant<'a>,
        schema: &'a internals::Variant<'a>,
        container: &Container,
        each: &mut impl Iterator<Item = Attrs>,
        errors: &mut Errors,
    ) -> Variant<'a> {
        let attrs = each.next().unwrap_or_default();
        let schemars = SchemaAttrs::parse(&attrs);
        let mut options = ToolAttrs::parse(&attrs, Place::Variant, errors);
        options.allowed.extend(&container.options.allowed);
        let tagging = container.schema.tag();
        let is_described = container.is_described_by_body() && !schema.attrs.skip_deserializing();
        let is_untagged = schema.attrs.untagged() || matches!(tagging, TagType::None);
        let parent = Parent {
            style: schema.style,
            options: &options,
            is_described_by_fields: is_described && schemars.with.is_none(),
            is_transparent: false,
            is_internally_tagged: !is_untagged && matches!(tagging, TagType::Internal { .. }),
        };
        Variant {
            ident: &serde.ident,
            serde: &serde.attrs,
            schema: &schema.attrs,
            is_described,
            is_untagged,
            with: schemars.with.as_ref().map(Ty::new),
            fields: Fields::new(&serde.fields, &schema.fields, &parent, each, errors),
            attrs,
            schemars,
            options,
        }
    }

    /// Its name in the schema.
    pub fn name(&self) -> &str {
        &self.schema.name().deserialize_name().value
    }

    /// The other names that it is read from.
    pub fn aliases(&self) -> Vec<&str> {
        super::other_names(self.name(), self.serde.aliases(), self.schema.aliases())
    }

    /// Whether the schema gives it nothing to hold.
    pub fn is_unit(&self) -> bool {
        matches!(self.fields.style, Style::Unit) && self.with.is_none()
    }

    pub fn has_custom_deserializer(&self) -> bool {
        self.serde.deserialize_with().is_some()
    }
}
