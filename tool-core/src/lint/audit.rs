//! Mistakes in a type that would lose a constraint or an argument without a word.

use crate::json::{Number, kind};
use crate::shape::{Enum, Field, Object, Rest, Rule, Shape, Variant};
use crate::text::{Text, same};

impl Shape {
    /// For a field that has no key of its own.
    pub const fn endless(&self) -> Option<Text> {
        if !self.is_endless() {
            return None;
        }
        Some(Text::of(&[
            "this leads to types that hold each other with no key or list between, so reading it ",
            "could never end; put one of them in a named field that is not flattened",
        ]))
    }

    /// For a field that the schema skips and serde reads with no default.
    pub const fn skipped(&self) -> Option<Text> {
        if self.is_optional() {
            return None;
        }
        Some(Text::of(&[
            "serde requires this field although the schema skips it, so every call would fail; ",
            "add `#[serde(default)]`",
        ]))
    }

    /// For what an internally tagged variant holds.
    pub const fn beside_a_tag(&self) -> Option<Text> {
        if self.is_endless()
            || !matches!(self.present(), it @ Shape::Enum(_) if it.kinds() & kind::STRING != 0)
        {
            return None;
        }
        Some(Text::of(&[
            "this enum's unit variants are strings, which need a key beside the tag; ",
            "make it a named field instead",
        ]))
    }

    /// For a flattened field under `deny_unknown_fields`.
    pub const fn in_a_closed_object(&self) -> Option<Text> {
        // serde takes keys away only for a type that lists them.
        let lists_its_keys = self.is_endless()
            || match self.present() {
                Shape::Union(..) | Shape::All(_) => false,
                Shape::Object(object) => !matches!(object.rest, Rest::Entry(..)),
                Shape::Enum(Enum { tag: Some(_), variants }) => may_be_adjacent(variants),
                _ => true,
            };
        if lists_its_keys {
            return None;
        }
        Some(Text::of(&[
            "under `deny_unknown_fields`, serde refuses this flattened field's own keys; ",
            "remove that attribute, as a tool refuses unknown keys without it",
        ]))
    }

    /// For a field that is or holds a map. It stops at named types, which get their own check.
    /// With `buffered`, serde reads the field from a copy of its own, in which keys stay strings.
    pub const fn map_keys(&self, buffered: bool) -> Option<Text> {
        match self {
            Shape::Optional(inner) | Shape::Array(inner) => inner.map_keys(buffered),
            Shape::Object(Object {
                rest: Rest::Entry(Shape::Integer { .. } | Shape::Bool, _),
                ..
            }) if buffered => Some(Text::of(&[
                "serde reads only string keys under `flatten`, `tag` or `untagged`, so every ",
                "entry of this map would be refused; use `String` keys, or a list of structs",
            ])),
            Shape::Object(Object { rest: Rest::Entry(keys, values), .. }) => {
                if keys.is_endless() || keys.kinds() & !(kind::ARRAY | kind::OBJECT) != 0 {
                    return values.map_keys(buffered);
                }
                Some(Text::of(&[
                    "a JSON key is a string, so this map could hold nothing; ",
                    "use a list of structs with a key and a value",
                ]))
            }
            _ => None,
        }
    }
}

/// Whether all that the variants hold is under one key.
const fn may_be_adjacent(mut variants: &[Variant]) -> bool {
    let mut key = None;
    while let [Variant { content: Some(content), .. }, rest @ ..] = variants {
        match (content, key) {
            (Shape::Object(Object { fields: [], .. }), _) => {}
            (Shape::Object(Object { fields: [only], .. }), None) => key = Some(only.name.text),
            (Shape::Object(Object { fields: [it], .. }), Some(key)) if same(it.name.text, key) => {}
            _ => return false,
        }
        variants = rest;
    }
    true
}

/// A constraint that nothing can meet, or that schemars would leave out of the schema.
pub const fn limit(shape: &Shape, rule: &Rule) -> Option<Text> {
    if rule.is_empty() {
        return Some(Text::of(&["`min` is above `max`, so no value fits; swap them"]));
    }
    if shape.is_endless() {
        return None;
    }
    let kinds = match (shape.present(), rule) {
        (Shape::Hole(_), _) => return None,
        (&Shape::Integer { min, max }, Rule::Range(low, high)) => {
            let (min, max) = (min as i128, max as i128);
            if Rule::Range(*low, Some(Number::Integer(max))).is_empty()
                || Rule::Range(Some(Number::Integer(min)), *high).is_empty()
            {
                let mut text = Text::of(&["this type holds "]);
                text.integer(min).push(" to ").integer(max);
                text.push(", so no value fits; change the range or the type");
                return Some(text);
            }
            return None;
        }
        (Shape::Array(item), Rule::Items(rules)) => {
            let mut rules = *rules;
            while let [rule, rest @ ..] = rules {
                if let Some(problem) = limit(item, rule) {
                    return Some(problem);
                }
                rules = rest;
            }
            return None;
        }
        (Shape::Any | Shape::Union(..) | Shape::Enum(_), _)
        | (Shape::Tuple(..), Rule::Items(_)) => 0,
        (known, _) => known.kinds(),
    };
    let what = match rule {
        _ if kinds & rule.kinds() != 0 => return None,
        Rule::Length { .. } if kinds == kind::OBJECT => {
            return Some(Text::of(&[
                "`length` does not apply to a map; ",
                r#"write `#[schemars(extend("minProperties" = 1, "maxProperties" = 9))]` instead"#,
            ]));
        }
        Rule::Length { .. } => "`length` applies to strings and arrays",
        Rule::Range(..) => "`range` applies to numbers",
        Rule::Items(_) => "`inner` applies to arrays",
        _ => "a pattern or format applies to strings",
    };
    let way_out = match kinds {
        kind::ARRAY => "to constrain the items, put it in `inner(...)`",
        kind::NUMBER if matches!(rule, Rule::Length { .. }) => "write `range(...)`",
        kind::STRING if matches!(rule, Rule::Range(..)) => "write `length(...)`",
        _ => "remove it, or move it to a field of that type",
    };
    Some(Text::of(&[what, ", so it would be ignored here; ", way_out]))
}

/// For a field that has `deserialize_with` and no default.
pub const fn optional_without_default(shape: &Shape) -> Option<Text> {
    if !shape.is_optional() {
        return None;
    }
    Some(Text::of(&[
        "with a custom deserializer, serde requires this `Option` although the schema makes it ",
        "optional; add `#[serde(default)]`",
    ]))
}

/// For a flattened field, or what a tagged variant holds.
pub const fn shares_an_object(shape: &Shape) -> Option<Text> {
    if shape.is_endless()
        || matches!(shape.present(), Shape::Enum(_))
        || shape.kinds() & kind::OBJECT != 0
    {
        return None;
    }
    Some(Text::of(&[
        "this shares an object with other keys, so it must be a struct, a map or an enum; ",
        "make it a named field instead",
    ]))
}

/// For a shape that shares its object with `keys` and with `earlier` flattened fields. serde gives
/// a key to its first reader only.
pub const fn taken_key(shape: &Shape, mut keys: &[&str], mut earlier: &[Shape]) -> Option<Text> {
    if shape.is_endless() {
        return None;
    }
    let mut fields: &[Field] = &[];
    loop {
        let key;
        match (keys, fields, earlier) {
            ([first, rest @ ..], ..) => (key, keys) = (*first, rest),
            (_, [first, rest @ ..], _) => (key, fields) = (first.name.text, rest),
            (.., [part, rest @ ..]) => {
                if !part.is_endless()
                    && let Shape::Object(object) = part.present()
                {
                    fields = object.fields;
                }
                earlier = rest;
                continue;
            }
            _ => return None,
        }
        if shape.reads(key, false) {
            let mut text = Text::of(&["this would never get its key "]);
            text.quoted(key.as_bytes());
            text.push(", which serde gives to another field or to the tag; rename one of them");
            return Some(text);
        }
    }
}

/// Whether serde would read every value of the untagged variant `later` as an earlier one, and
/// lose some of its keys on the way.
pub const fn shadowed(shape: &Shape, names: &[&str], later: usize) -> Option<Text> {
    let arms = if shape.is_endless() { &[] } else { shape.core().in_place() };
    // Tagged variants, if there are any, come first as one arm.
    let Some(tagged) = arms.len().checked_sub(names.len()) else { return None };
    let arms = arms.split_at(tagged).1;
    let Shape::Object(wanted) = arms[later].core() else { return None };
    let mut earlier = 0;
    while earlier < later {
        if let Shape::Object(taken) = arms[earlier].core()
            && let Some(lost) = swallows(taken, wanted)
        {
            let (earlier, later) = (names[earlier], names[later]);
            let mut text = Text::of(&["serde would read every `", later, "` as `", earlier]);
            text.all(&["`, which comes first, and drop `", lost.name.text, "`; "]);
            if swallows(wanted, taken).is_none() {
                text.all(&["reorder them so that `", later, "` is above `", earlier, "`, or "]);
            }
            text.push("add `#[serde(deny_unknown_fields)]`");
            return Some(text);
        }
        earlier += 1;
    }
    None
}

/// A field of `wanted` that is lost, if `taken` reads every value of it.
const fn swallows(taken: &Object, wanted: &Object) -> Option<&'static Field> {
    let mut fields = taken.fields;
    while let [field, rest @ ..] = fields {
        let covered = match wanted.find(field.name.text.as_bytes(), 0, false) {
            Some(index) => {
                let twin = &wanted.fields[index];
                (twin.required || !field.required) && covers(&field.shape, &twin.shape)
            }
            None => !field.required,
        };
        if !covered {
            return None;
        }
        fields = rest;
    }
    fields = if matches!(taken.rest, Rest::Unknown) { wanted.fields } else { &[] };
    while let [field, rest @ ..] = fields {
        if taken.find(field.name.text.as_bytes(), 0, true).is_none() {
            return Some(field);
        }
        fields = rest;
    }
    None
}

/// Whether serde surely reads every `narrow` as a `wide`. Calls are guarded where it is unsure.
const fn covers(wide: &Shape, narrow: &Shape) -> bool {
    match (wide, narrow) {
        (Shape::Optional(wide) | Shape::Limited(wide, _), _) => covers(wide, narrow),
        (_, Shape::Optional(narrow) | Shape::Limited(narrow, _)) => covers(wide, narrow),
        (Shape::Array(wide), Shape::Array(narrow)) => covers(wide, narrow),
        (Shape::Named(a), Shape::Named(b)) => a.get().id != 0 && a.get().id == b.get().id,
        (Shape::Integer { min, max }, Shape::Integer { min: low, max: high }) => {
            *min <= *low && *high <= *max
        }
        (Shape::Any | Shape::String | Shape::Bool | Shape::Number | Shape::Float32, _) => {
            narrow.kinds() & !wide.kinds() == 0
        }
        _ => false,
    }
}
