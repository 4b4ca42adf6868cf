//! Fields that have no key of their own, and so describe the same JSON value as their type.

use super::{Container, Field, Fields, Style, TagType, Variant};

/// The fields of a struct or of one variant that serde's derive reads itself.
pub struct InPlace<'a> {
    /// The keys that serde takes before it reads the fields in place.
    pub keys: Vec<&'a str>,
    pub fields: Vec<&'a Field<'a>>,
    /// Whether these are the type's own value, and not under a variant's key.
    pub is_bare: bool,
}

impl<'a> InPlace<'a> {
    pub fn all(container: &'a Container) -> Vec<InPlace<'a>> {
        let from = container.schema.type_from().or(container.schema.type_try_from());
        if from.is_some() || container.options.has_claim() {
            return Vec::new();
        }
        let is_read = |variant: &Variant| {
            !variant.schema.skip_deserializing() && !variant.has_custom_deserializer()
        };
        let groups = container.groups().into_iter();
        let read = groups.filter(|(variant, _)| variant.is_none_or(is_read));
        read.map(|(variant, fields)| InPlace::new(container, variant, fields)).collect()
    }

    fn new(container: &'a Container, variant: Option<&Variant>, fields: &'a Fields) -> InPlace<'a> {
        let mut group = InPlace { keys: Vec::new(), fields: Vec::new(), is_bare: true };
        if variant.is_some_and(|variant| !variant.is_untagged) {
            match container.schema.tag() {
                TagType::Internal { tag } => group.keys.push(tag),
                _ => group.is_bare = false,
            }
        }
        let is_newtype = matches!(fields.style, Style::Newtype);
        for field in fields.list.iter().filter(|field| !field.schema.skip_deserializing()) {
            if !is_newtype && !field.schema.flatten() && !field.schema.transparent() {
                group.keys.push(field.key());
            } else if !field.has_custom_deserializer() {
                group.fields.push(field);
            }
        }
        group
    }
}
