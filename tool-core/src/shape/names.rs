//! The names of fields and variants, and walking all that a shape offers.

use super::{Enum, Shape};
use crate::json::kind;
use crate::text::{position, same_bytes};

#[derive(Clone, Copy)]
pub struct Name {
    pub(crate) text: &'static str,
    /// Compared first, which spares const evaluation a function call for each name.
    pub(crate) sketch: u64,
    pub(crate) aliases: &'static [&'static str],
}

impl Name {
    pub(crate) const fn new(text: &'static str) -> Name {
        Name { text, sketch: Name::sketch(text.as_bytes()), aliases: &[] }
    }

    /// The first and last bytes. With the length, it is the whole of a name of up to eight.
    #[inline]
    pub(crate) const fn sketch(name: &[u8]) -> u64 {
        match (name, name) {
            (&[a, b, c, d, ..], &[.., w, x, y, z]) => u64::from_le_bytes([a, b, c, d, w, x, y, z]),
            (&[a, b, ..], &[.., z]) => a as u64 | (b as u64) << 8 | (z as u64) << 16,
            (&[a], _) => a as u64,
            _ => 0,
        }
    }

    /// Whether this is `name`, given that their sketches are equal.
    #[inline]
    pub(super) const fn is(&self, name: &[u8]) -> bool {
        let len = name.len();
        self.text.len() == len && (len <= 8 || same_bytes(self.text.as_bytes(), name))
    }

    pub(super) const fn has_alias(&self, name: &[u8]) -> bool {
        !self.aliases.is_empty() && position(self.aliases, name).is_some()
    }
}

/// Which of a shape's names are meant.
#[derive(Clone, Copy)]
pub(crate) enum Names {
    /// The keys that it reads.
    Keys,
    /// The strings that it takes.
    Strings,
    /// The variants of an enum, however they are tagged.
    Variants,
    /// The variants that hold something.
    Contents,
}

impl Names {
    /// Writes as many of the names as fit after the first `count`, and returns the new count.
    pub(crate) const fn gather(
        self,
        shape: &Shape,
        found: &mut [&'static str],
        mut count: usize,
    ) -> usize {
        const fn add(name: &'static str, found: &mut [&'static str], count: usize) -> usize {
            if count < found.len() {
                found[count] = name;
            }
            count + 1
        }
        match (self, shape.present()) {
            (Names::Keys, Shape::Object(object)) => {
                let mut fields = object.fields;
                while let [field, rest @ ..] = fields {
                    (count, fields) = (add(field.name.text, found, count), rest);
                }
            }
            (Names::Strings, Shape::Values(values)) => {
                let mut at = 1;
                while at < values.nodes.len() {
                    if values.kind(at) == kind::STRING {
                        count = add(values.str(at), found, count);
                    }
                    at = values.after(at);
                }
            }
            (_, Shape::Enum(Enum { tag, variants })) => {
                if let (Names::Keys, Some(tag)) = (self, tag) {
                    count = add(tag, found, count);
                }
                let mut variants = *variants;
                while let [variant, rest @ ..] = variants {
                    count = match (self, tag, &variant.content) {
                        (Names::Keys, Some(_), Some(content)) => self.gather(content, found, count),
                        (Names::Strings, _, Some(_)) | (Names::Contents, _, None) => count,
                        _ => add(variant.name.text, found, count),
                    };
                    variants = rest;
                }
            }
            (_, other) => {
                let mut parts = other.in_place();
                while let [part, rest @ ..] = parts {
                    (count, parts) = (self.gather(part, found, count), rest);
                }
            }
        }
        count
    }

    pub(crate) fn of(self, shape: &Shape) -> Vec<&'static str> {
        let mut found = vec![""; self.gather(shape, &mut [], 0)];
        self.gather(shape, &mut found, 0);
        found
    }
}
