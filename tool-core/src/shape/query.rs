//! Questions about a shape that need no value.

use super::{Enum, Field, Name, Rest, Shape};
use crate::json::kind;
use crate::text::same;

impl Shape {
    /// The shape under the wrappers that do not change which JSON types it takes.
    pub(crate) const fn core(&self) -> &Shape {
        let mut shape = self;
        loop {
            shape = match shape {
                Shape::Limited(inner, _) | Shape::Lenient(inner) | Shape::Deferred(inner) => inner,
                Shape::Named(link) => &link.get().shape,
                _ => return shape,
            };
        }
    }

    /// [`core`](Self::core), looking through `Option` too.
    pub(crate) const fn present(&self) -> &Shape {
        let mut shape = self.core();
        while let Shape::Optional(inner) = shape {
            shape = inner.core();
        }
        shape
    }

    /// The inside of an `Option`. It follows no link: a definition is still being built when
    /// its fields ask, and a newtype around an `Option` is a required field anyway.
    const fn option(&self) -> Option<&Shape> {
        match self {
            Shape::Optional(inner) => Some(inner),
            Shape::Limited(inner, _) | Shape::Lenient(inner) | Shape::Deferred(inner) => {
                inner.option()
            }
            Shape::Hole(hole) => hole.outline.option(),
            _ => None,
        }
    }

    pub(crate) const fn is_optional(&self) -> bool {
        self.option().is_some()
    }

    /// The JSON types that some value of this shape may have.
    pub(crate) const fn kinds(&self) -> u8 {
        match self.core() {
            Shape::Never => 0,
            Shape::Null => kind::NULL,
            Shape::Bool => kind::BOOL,
            Shape::Integer { .. } | Shape::Whole | Shape::Number | Shape::Float32 => kind::NUMBER,
            Shape::String => kind::STRING,
            Shape::Array(_) | Shape::Tuple(..) => kind::ARRAY,
            Shape::Object(_) | Shape::Enum(Enum { tag: Some(_), .. }) => kind::OBJECT,
            Shape::Optional(inner) => kind::NULL | inner.kinds(),
            Shape::Values(values) => {
                let (mut kinds, mut at) = (0, 1);
                while at < values.nodes.len() {
                    (kinds, at) = (kinds | values.kind(at), values.after(at));
                }
                kinds
            }
            Shape::Enum(choices) => {
                let (mut kinds, mut variants) = (0, choices.variants);
                while let [variant, rest @ ..] = variants {
                    kinds |= if variant.content.is_some() { kind::OBJECT } else { kind::STRING };
                    variants = rest;
                }
                kinds
            }
            Shape::Union(arms, _) => {
                let (mut kinds, mut arms) = (0, *arms);
                while let [arm, rest @ ..] = arms {
                    (kinds, arms) = (kinds | arm.kinds(), rest);
                }
                kinds
            }
            Shape::All(parts) => {
                let (mut kinds, mut parts) = (kind::ANY, *parts);
                while let [part, rest @ ..] = parts {
                    (kinds, parts) = (kinds & part.kinds(), rest);
                }
                kinds
            }
            _ => kind::ANY,
        }
    }

    /// The shapes that describe the same value as this one, directly under it.
    pub(crate) const fn in_place(&self) -> &[Shape] {
        match self {
            Shape::Union(parts, _) | Shape::All(parts) => parts,
            Shape::When(parts) => *parts,
            _ => &[],
        }
    }

    /// Whether types hold each other with no key or list between, so that the other questions
    /// would never end. A chain longer than the compiler can follow counts as such.
    pub(crate) const fn is_endless(&self) -> bool {
        self.outlasts(100)
    }

    const fn outlasts(&self, steps: usize) -> bool {
        let (mut parts, mut variants): (_, &[_]) = (self.in_place(), &[]);
        match self {
            _ if steps == 0 => return true,
            Shape::Named(link) => parts = std::slice::from_ref(&link.get().shape),
            Shape::Optional(inner)
            | Shape::Limited(inner, _)
            | Shape::Lenient(inner)
            | Shape::Deferred(inner) => parts = std::slice::from_ref(*inner),
            Shape::Enum(choices @ Enum { tag: Some(_), .. }) => variants = choices.variants,
            _ => {}
        }
        while let [variant, rest @ ..] = variants {
            if matches!(&variant.content, Some(content) if content.outlasts(steps - 1)) {
                return true;
            }
            variants = rest;
        }
        while let [part, rest @ ..] = parts {
            if part.outlasts(steps - 1) {
                return true;
            }
            parts = rest;
        }
        false
    }

    /// The first field with this key, in any part or variant.
    pub(crate) const fn field(&self, key: &[u8]) -> Option<&'static Field> {
        match self.present() {
            Shape::Object(object) => match object.find(key, 0, true) {
                Some(index) => Some(&object.fields[index]),
                None => None,
            },
            Shape::Enum(Enum { tag: Some(_), variants }) => {
                let mut variants = *variants;
                while let [variant, rest @ ..] = variants {
                    if let Some(content) = &variant.content
                        && let Some(field) = content.field(key)
                    {
                        return Some(field);
                    }
                    variants = rest;
                }
                None
            }
            other => {
                let mut parts = other.in_place();
                while let [part, rest @ ..] = parts {
                    if let Some(field) = part.field(key) {
                        return Some(field);
                    }
                    parts = rest;
                }
                None
            }
        }
    }

    /// Whether some part or variant reads this key. With `maps`, a map reads every key.
    pub(crate) const fn reads(&self, key: &str, maps: bool) -> bool {
        match self.present() {
            Shape::Object(object) => {
                let mut patterns = object.patterns;
                while let [(pattern, _), rest @ ..] = patterns {
                    if tool_core_shared::is_match(pattern.table, key.as_bytes()) {
                        return true;
                    }
                    patterns = rest;
                }
                (maps && matches!(object.rest, Rest::Entry(..)))
                    || object.find(key.as_bytes(), 0, true).is_some()
            }
            Shape::Enum(choices @ Enum { tag: None, .. }) => {
                choices.find(key.as_bytes(), true).is_some()
            }
            Shape::Enum(Enum { tag: Some(tag), variants }) => {
                let mut variants = *variants;
                while let [variant, rest @ ..] = variants {
                    if matches!(&variant.content, Some(content) if content.reads(key, maps)) {
                        return true;
                    }
                    variants = rest;
                }
                same(tag, key)
            }
            // It may read anything, and is checked when it is filled.
            Shape::Hole(_) => maps,
            other => {
                let mut parts = other.in_place();
                while let [part, rest @ ..] = parts {
                    if part.reads(key, maps) {
                        return true;
                    }
                    parts = rest;
                }
                false
            }
        }
    }
}

impl Enum {
    #[inline]
    pub(crate) const fn find(&self, name: &[u8], aliases: bool) -> Option<&'static super::Variant> {
        let (sketch, mut variants) = (Name::sketch(name), self.variants);
        while let [variant, rest @ ..] = variants {
            if variant.name.sketch == sketch && variant.name.is(name) {
                return Some(variant);
            }
            variants = rest;
        }
        variants = if aliases { self.variants } else { &[] };
        while let [variant, rest @ ..] = variants {
            if variant.name.has_alias(name) {
                return Some(variant);
            }
            variants = rest;
        }
        None
    }
}
