//! Which keys a shape reads, over all of its parts and variants.

use super::children::Child;
use super::{Field, Rest, Shape, Tagging};
use crate::text::same;

impl<'a> Shape<'a> {
    /// The first field with this key or alias.
    pub(crate) const fn field(&'a self, key: &[u8]) -> Option<&'a Field<'a>> {
        let shape = self.present();
        if let Shape::Object(object) = shape {
            return object.field(key);
        }
        let mut children = shape.children();
        while let Some(Child { shape, in_place: true, .. }) = children.advance() {
            if let Some(field) = shape.field(key) {
                return Some(field);
            }
        }
        None
    }

    /// Whether this is the key of a field, a tag or a variant.
    pub(crate) const fn names_key(&'a self, key: &str) -> bool {
        let shape = self.present();
        match shape {
            Shape::Object(object) => {
                return object.field(key.as_bytes()).is_some() || object.has_pattern_for(key);
            }
            Shape::Enum(choices) => match choices.tagging {
                Tagging::Strings => return false,
                Tagging::External => return choices.find(key.as_bytes(), true).is_some(),
                Tagging::Internal(tag) | Tagging::Adjacent(tag) if same(tag, key) => return true,
                Tagging::Internal(_) | Tagging::Adjacent(_) => {}
            },
            _ => {}
        }
        let mut children = shape.children();
        while let Some(Child { shape, in_place: true, .. }) = children.advance() {
            if shape.names_key(key) {
                return true;
            }
        }
        false
    }

    /// Whether serde reads keys of this object that the schema skips.
    pub(crate) const fn hides_keys(&'a self) -> bool {
        let shape = self.present();
        if let Shape::Object(object) = shape {
            return object.hides_fields;
        }
        let mut children = shape.children();
        while let Some(Child { shape, in_place: true, .. }) = children.advance() {
            if shape.hides_keys() {
                return true;
            }
        }
        false
    }

    /// Whether it is or flattens a map; or a hole, which is checked once it is filled.
    pub(crate) const fn takes_any_key(&'a self) -> bool {
        let shape = self.present();
        match shape {
            Shape::Object(object) => return matches!(object.rest, Rest::Entry(..)),
            Shape::Hole(_) => return true,
            _ => {}
        }
        let mut children = shape.children();
        while let Some(Child { shape, in_place: true, .. }) = children.advance() {
            if shape.takes_any_key() {
                return true;
            }
        }
        false
    }
}
