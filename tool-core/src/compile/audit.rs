//! Mistakes in a type that would lose a constraint or an argument without a word.

use crate::json::kind;
use crate::shape::{Field, Object, Rest, Rule, Shape};
use crate::text::Text;

/// A constraint that nothing can meet, or that schemars would leave out of the schema.
pub const fn limit(shape: &Shape, rule: &Rule) -> Option<Text> {
    if rule.is_empty() {
        return Some(Text::of(&["`min` is above `max`, so no value fits; swap them"]));
    }
    let kinds = match (shape.present(), rule) {
        (Shape::Hole(_), _) => return None,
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
    if matches!(shape.present(), Shape::Enum(_)) || shape.kinds() & kind::OBJECT != 0 {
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
    let mut fields: &[Field] = &[];
    loop {
        let key;
        match (keys, fields, earlier) {
            ([first, rest @ ..], ..) => (key, keys) = (*first, rest),
            (_, [first, rest @ ..], _) => (key, fields) = (first.name.text, rest),
            (.., [part, rest @ ..]) => {
                if let Shape::Object(object) = part.present() {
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
    let arms = shape.core().in_place();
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
