use tool_core_shared::name_digest;

use super::{Name, Shape};

#[derive(Clone, Copy)]
pub struct Enum<'a> {
    pub tagging: Tagging<'a>,
    pub variants: &'a [Variant<'a>],
}

/// How a value names its variant.
#[derive(Clone, Copy)]
pub enum Tagging<'a> {
    /// A schema's list of strings. No object is one of them.
    Strings,
    /// The name is the value itself, or its only key.
    External,
    /// The name is under this key, beside the variant's own keys.
    Internal(&'a str),
    /// The name is under this key, and the variant's content is under one other.
    Adjacent(&'a str),
}

impl<'a> Enum<'a> {
    pub(crate) const fn tag(&self) -> Option<&'a str> {
        match self.tagging {
            Tagging::Internal(tag) | Tagging::Adjacent(tag) => Some(tag),
            Tagging::Strings | Tagging::External => None,
        }
    }

    /// The variant with this name, or with `aliases`, this alias.
    #[inline]
    pub(crate) const fn find(&self, name: &[u8], aliases: bool) -> Option<&'a Variant<'a>> {
        let digest = name_digest(name);
        let mut variants = self.variants;
        while let [variant, rest @ ..] = variants {
            if variant.name.digest == digest && variant.name.is(name) {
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

#[derive(Clone, Copy)]
pub struct Variant<'a> {
    pub(crate) name: Name<'a>,
    /// Under a tag, the rest of the same object. `None` for a bare string.
    pub(crate) content: Option<Shape<'a>>,
}

impl<'a> Variant<'a> {
    pub const fn unit(name: &'a str) -> Self {
        Variant { name: Name::new(name), content: None }
    }

    pub const fn holding(name: &'a str, content: Shape<'a>) -> Self {
        Variant { name: Name::new(name), content: Some(content) }
    }

    pub const fn aliases(mut self, aliases: &'a [&'a str]) -> Self {
        self.name.aliases = aliases;
        self
    }
}
