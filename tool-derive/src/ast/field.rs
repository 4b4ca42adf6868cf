//! Fields.

use serde_derive_internals::{ast as internals, attr as view};

use super::{Style, Ty};
use crate::attr::{Attrs, Place, SchemaAttrs, ToolAttrs};
use crate::error::Errors;

/// The fields of a struct or of one variant.
pub struct Fields<'a> {
    pub style: Style,
    pub list: Vec<Field<'a>>,
}

pub struct Field<'a> {
    pub member: &'a syn::Member,
    /// The type that serde reads.
    pub declared: Ty,
    /// The type whose schema stands in for the declared one's.
    pub with: Option<Ty>,
    /// The type that `#[tool(like)]` claims to take the same JSON.
    pub like: Option<Ty>,
    pub serde: &'a view::Field,
    pub schema: &'a view::Field,
    pub role: Role,
    pub attrs: Attrs,
    pub schemars: SchemaAttrs,
    /// It also allows the warnings that its variant and its type allow.
    pub options: ToolAttrs,
}

/// What a field is in the schema.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Nothing: it is skipped, or another type describes what holds it.
    Absent,
    /// A property.
    Keyed,
    /// Its keys join those of its siblings.
    Flattened,
    /// What an internally tagged newtype variant holds. Its keys join the tag.
    BesideTag,
    /// The whole of a newtype, or one item of a tuple.
    Value,
}

/// What the fields of one struct or variant take from it.
pub(super) struct Parent<'a> {
    pub(super) style: Style,
    pub(super) options: &'a ToolAttrs,
    /// Whether the schema is made from the fields.
    pub(super) is_described_by_fields: bool,
    pub(super) is_transparent: bool,
    pub(super) is_internally_tagged: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn new(
        serde: &'a [internals::Field<'a>],
        schema: &'a [internals::Field<'a>],
        parent: &Parent,
        each: &mut impl Iterator<Item = Attrs>,
        errors: &mut Errors,
    ) -> Fields<'a> {
        let mut list = Vec::new();
        for ((serde, schema), attrs) in serde.iter().zip(schema).zip(each) {
            let schemars = SchemaAttrs::parse(&attrs);
            let mut options = ToolAttrs::parse(&attrs, Place::Field, errors);
            options.allowed.extend(&parent.options.allowed);
            list.push(Field {
                member: &serde.member,
                declared: Ty::new(serde.ty),
                with: schemars.with.as_ref().map(Ty::new),
                like: options.like.as_ref().map(Ty::new),
                serde: &serde.attrs,
                schema: &schema.attrs,
                role: Role::of(&schema.attrs, parent),
                attrs,
                schemars,
                options,
            });
        }
        Fields { style: parent.style, list }
    }

    /// Those that are in the schema.
    pub fn described(&self) -> impl Iterator<Item = &Field<'a>> {
        self.list.iter().filter(|field| field.role != Role::Absent)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Field<'a>> {
        self.list.iter().filter(move |field| field.role == role)
    }
}

impl Role {
    fn of(schema: &view::Field, parent: &Parent) -> Role {
        match parent.style {
            _ if !parent.is_described_by_fields => Role::Absent,
            _ if schema.transparent() => Role::Value,
            _ if parent.is_transparent => Role::Absent,
            // schemars describes the field of a newtype even if it is skipped.
            Style::Newtype if parent.is_internally_tagged => Role::BesideTag,
            Style::Newtype => Role::Value,
            _ if schema.skip_deserializing() => Role::Absent,
            Style::Struct if schema.flatten() => Role::Flattened,
            Style::Struct => Role::Keyed,
            Style::Tuple | Style::Unit => Role::Value,
        }
    }
}

impl Field<'_> {
    /// The type that the schema describes.
    pub fn ty(&self) -> &Ty {
        self.with.as_ref().unwrap_or(&self.declared)
    }

    /// The type whose shape it has, which under `values` is none.
    pub fn shape_ty(&self) -> Option<&Ty> {
        self.like.as_ref().or(self.options.values.is_none().then(|| self.ty()))
    }

    /// Its key in the schema.
    pub fn key(&self) -> &str {
        &self.schema.name().deserialize_name().value
    }

    /// The other keys that it is read from.
    pub fn aliases(&self) -> Vec<&str> {
        super::other_names(self.key(), self.serde.aliases(), self.schema.aliases())
    }

    /// Whether it has no key of its own, but keys among those of other fields or the tag.
    pub fn shares_an_object(&self) -> bool {
        matches!(self.role, Role::Flattened | Role::BesideTag)
    }

    /// Whether serde reads it and the schema skips it.
    pub fn is_hidden(&self) -> bool {
        self.schema.skip_deserializing() && !self.serde.skip_deserializing()
    }

    pub fn has_custom_deserializer(&self) -> bool {
        self.serde.deserialize_with().is_some()
    }
}
