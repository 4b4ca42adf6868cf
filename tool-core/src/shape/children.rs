//! The shapes directly under a shape. Every walk that needs no value is built on this.

use std::collections::HashSet;

use super::{Rest, Shape};

/// A shape directly under another.
#[derive(Clone, Copy)]
pub(crate) struct Child<'a> {
    pub(crate) shape: &'a Shape<'a>,
    /// The key of the field that it is, or empty.
    pub(crate) key: &'a str,
    /// Whether it describes the same JSON value as its parent, and not an item or a member.
    pub(crate) in_place: bool,
}

pub(crate) struct Children<'a> {
    parent: &'a Shape<'a>,
    index: usize,
}

impl<'a> Children<'a> {
    /// `Iterator::next`, for a `const fn`.
    pub(crate) const fn advance(&mut self) -> Option<Child<'a>> {
        let index = self.index;
        self.index += 1;
        let mut key = "";
        let mut in_place = true;
        let shape = match self.parent {
            Shape::Optional(inner) | Shape::Refined { inner, .. } if index == 0 => *inner,
            Shape::Named(link) if index == 0 => &link.get().shape,
            Shape::Union(parts, _) | Shape::All(parts) if index < parts.len() => &parts[index],
            Shape::When(parts) if index < parts.len() => &parts[index],
            Shape::Enum(choices) if index < choices.variants.len() => {
                in_place = choices.tag().is_some();
                match &choices.variants[index].content {
                    Some(content) => content,
                    None => &Shape::Never,
                }
            }
            Shape::Array(item) if index == 0 => {
                in_place = false;
                *item
            }
            Shape::Tuple(items, rest) => {
                in_place = false;
                match rest {
                    _ if index < items.len() => &items[index],
                    Some(rest) if index == items.len() => *rest,
                    _ => return None,
                }
            }
            Shape::Object(object) if index < object.fields.len() => {
                in_place = false;
                key = object.fields[index].name.text;
                &object.fields[index].shape
            }
            Shape::Object(object) => {
                in_place = false;
                let index = index - object.fields.len();
                let patterns = object.patterns.len();
                match object.rest {
                    _ if index < patterns => &object.patterns[index].1,
                    Rest::Entry(keys, _) if index == patterns => keys,
                    Rest::Entry(_, values) if index == patterns + 1 => values,
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(Child { shape, key, in_place })
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Child<'a>;

    fn next(&mut self) -> Option<Child<'a>> {
        self.advance()
    }
}

impl<'a> Shape<'a> {
    /// A hole has none.
    pub(crate) const fn children(&'a self) -> Children<'a> {
        Children { parent: self, index: 0 }
    }

    /// Whether this shape, or any under it at any depth, is `wanted`.
    pub(crate) fn any(&'a self, mut wanted: impl FnMut(&'a Shape<'a>) -> bool) -> bool {
        let mut pending = vec![self];
        let mut seen = HashSet::new();
        while let Some(shape) = pending.pop() {
            if wanted(shape) {
                return true;
            }
            if !matches!(shape, Shape::Named(link) if !seen.insert(std::ptr::from_ref(link.get())))
            {
                pending.extend(shape.children().map(|child| child.shape));
            }
        }
        false
    }

    /// Whether types hold each other with no key or list between, as in `struct A(Box<A>)`, so
    /// that a walk over one value would never end. A chain longer than the compiler can follow
    /// counts as such.
    pub(crate) const fn is_endless(&'a self) -> bool {
        self.has_chain_of(100)
    }

    const fn has_chain_of(&'a self, length: usize) -> bool {
        if length == 0 {
            return true;
        }
        let mut children = self.children();
        while let Some(Child { shape, in_place: true, .. }) = children.advance() {
            if shape.has_chain_of(length - 1) {
                return true;
            }
        }
        false
    }
}
