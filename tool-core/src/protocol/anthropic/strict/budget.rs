//! How much of the strict budgets a type spends.
//!
//! Where only the schema can tell, this counts low. The schema is counted again at first use.

use std::collections::HashSet;

use serde_json::Value;

use super::lint::{is_walkable, surely_differ};
use crate::json::kind;
use crate::schema::keywords::{get, list, properties, required, visit};
use crate::shape::{Enum, Field, Names, Null, Object, Shape, Variant};
use crate::text::position;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    pub(crate) optional: usize,
    pub(crate) unions: usize,
}

impl Budget {
    pub(crate) const NONE: Budget = Budget { optional: 0, unions: 0 };

    /// What a schema spends, as it is sent.
    pub(crate) fn of_schema(schema: &Value) -> Budget {
        let mut spent = Budget::NONE;
        visit(schema, &mut |schema| {
            let required: HashSet<_> = required(schema).collect();
            spent.optional +=
                properties(schema).filter(|(key, _)| !required.contains(key.as_str())).count();
            spent.unions +=
                usize::from(get(schema, "anyOf").is_some() || !list(schema, "type").is_empty());
        });
        spent
    }

    pub(crate) const fn of_shape(shape: &Shape) -> Budget {
        if is_walkable(shape) { root(shape) } else { Budget::NONE }
    }

    const fn plus(self, other: Budget) -> Budget {
        Budget { optional: self.optional + other.optional, unions: self.unions + other.unions }
    }

    const fn and(self, optional: bool, union: bool) -> Budget {
        self.plus(Budget { optional: optional as usize, unions: union as usize })
    }
}

/// At the root, the variants of an enum are merged into one object.
const fn root(shape: &Shape) -> Budget {
    match shape.core() {
        Shape::All(parts) => {
            let (mut parts, mut spent) = (*parts, Budget::NONE);
            while let [part, rest @ ..] = parts {
                (spent, parts) = (spent.plus(root(part)), rest);
            }
            spent
        }
        Shape::Optional(part) => {
            let (spent, keys) = (root(part), Names::Keys.gather(part, &mut [], 0));
            match part.core() {
                Shape::Object(object) => {
                    Budget { optional: spent.optional + object.required, ..spent }
                }
                _ => spent.and(keys > 0, false),
            }
        }
        choices @ Shape::Enum(tagged @ Enum { variants, .. }) if tagged.tag().is_some() => {
            let mut keys = [""; Object::MAX_FIELDS];
            let count = Names::Keys.gather(choices, &mut keys, 0);
            // The first key is the tag.
            let (mut index, mut spent) = (1, Budget::NONE);
            while index < count && index < keys.len() {
                let key = keys[index].as_bytes();
                if position(keys.split_at(index).0, key).is_none() {
                    spent = spent.plus(merged(variants, key));
                }
                index += 1;
            }
            spent
        }
        object @ Shape::Object(_) => inside(object),
        _ => Budget::NONE,
    }
}

const fn merged(mut variants: &[Variant], key: &[u8]) -> Budget {
    let (mut first, mut always, mut differs): (Option<&Field>, _, _) = (None, true, false);
    while let [Variant { content: Some(content), .. }, rest @ ..] = variants {
        let field = content.field(key);
        always &= matches!(field, Some(Field { required: true, .. }));
        match (first, field) {
            (Some(first), Some(field)) => differs |= surely_differ(&first.shape, &field.shape),
            (None, _) => first = field,
            _ => {}
        }
        variants = rest;
    }
    match first {
        Some(field) => inside(&field.shape).and(!always, differs || field_is_union(field)),
        None => Budget::NONE,
    }
}

const fn field_is_union(field: &Field) -> bool {
    is_union(if matches!(field.null, Null::Value) { &field.shape } else { field.shape.present() })
}

const fn is_union(shape: &Shape) -> bool {
    match shape.core() {
        Shape::Optional(_) => true,
        Shape::Hole(_) => false,
        Shape::Union(arms, _) => offered_arms(arms) > 1 && shape.kinds() != kind::STRING,
        other => branches(other) > 1,
    }
}

/// A variant that only the schema skips is an arm that takes nothing.
const fn offered_arms(mut arms: &[Shape]) -> usize {
    let mut count = 0;
    while let [arm, rest @ ..] = arms {
        count += !matches!(arm, Shape::Never) as usize;
        arms = rest;
    }
    count
}

/// How many alternatives an enum, or a struct with flattened enums, is written as.
const fn branches(shape: &Shape) -> usize {
    match shape.core() {
        Shape::Enum(tagged) if tagged.tag().is_some() => tagged.variants.len(),
        choices @ Shape::Enum(_) => {
            Names::Contents.gather(choices, &mut [], 0)
                + (choices.kinds() & kind::STRING != 0) as usize
        }
        Shape::All(parts) => {
            let (mut parts, mut product) = (*parts, 1);
            while let [part, rest @ ..] = parts {
                (product, parts) = (product * branches(part), rest);
            }
            product
        }
        _ => 1,
    }
}

/// What is spent below `shape`, which may itself be a union.
const fn inside(shape: &Shape) -> Budget {
    let mut spent = Budget::NONE;
    match shape.present() {
        &Shape::Array(item) | &Shape::Tuple([item, ..], _) => {
            spent = inside(item).and(false, is_union(item));
        }
        Shape::Object(object) => {
            let mut fields = object.fields;
            while let [field, rest @ ..] = fields {
                spent =
                    spent.plus(inside(&field.shape)).and(!field.required, field_is_union(field));
                fields = rest;
            }
        }
        Shape::Enum(choices) => {
            let mut variants = choices.variants;
            while let [variant, rest @ ..] = variants {
                if let Some(content) = &variant.content {
                    spent = spent.plus(inside(content));
                    spent = spent.and(false, choices.tag().is_none() && is_union(content));
                }
                variants = rest;
            }
        }
        other => {
            let mut parts = other.in_place();
            while let [part, rest @ ..] = parts {
                // Shared fields are written into every branch.
                let own = branches(part);
                let copies = if matches!(other, Shape::All(_)) && own > 0 {
                    branches(other) / own
                } else {
                    1
                };
                let Budget { optional, unions } = inside(part);
                spent = spent.plus(Budget { optional: optional * copies, unions: unions * copies });
                parts = rest;
            }
        }
    }
    spent
}
