//! What strict mode cannot say about a type.

use crate::shape::{Hole, Object, Rest, Shape};
use crate::text::Text;

/// The things that a strict schema has no words for.
#[derive(Clone, Copy)]
pub(crate) enum Unsayable {
    Map,
    Untyped,
    Recursion,
    MixedTuple,
    Lookaround,
}

impl Unsayable {
    pub(crate) const fn explain(self, path: &str) -> Text {
        let (what, way_out) = match self {
            Unsayable::Map => ("a map", "use a list of structs with a key and a value"),
            Unsayable::Untyped => ("an untyped value", "give it a type"),
            Unsayable::Recursion => {
                ("recursive", "use a flat list whose items refer to each other by id")
            }
            Unsayable::MixedTuple => {
                ("a tuple of different types", "use a struct with named fields")
            }
            Unsayable::Lookaround => {
                ("a pattern with lookaround or a backreference", "rewrite the pattern without it")
            }
        };
        let mut text =
            Text::of(&["`", path, "` is ", what, ", which strict mode cannot express; "]);
        text.all(&[way_out, ", or remove `strict`"]);
        text
    }
}

/// The cause of a hole that is a pattern which strict mode refuses.
pub const LOOKAROUND: &str = "its pattern has lookaround or a backreference; rewrite it";

/// The fields and definitions above a shape, innermost first.
struct Trail<'a> {
    field: &'a str,
    id: u64,
    outer: Option<&'a Trail<'a>>,
}

impl Trail<'_> {
    const fn write(&self, out: &mut Text) {
        if let Some(outer) = self.outer {
            outer.write(out);
        }
        out.push(if out.is_empty() || self.field.is_empty() { "" } else { "." }).push(self.field);
    }

    const fn has(&self, id: u64) -> bool {
        let mut trail = self;
        while let (false, Some(outer)) = (trail.id == id, trail.outer) {
            trail = outer;
        }
        id != 0 && trail.id == id
    }
}

/// The first thing in the field called `name` that a strict tool cannot have.
pub const fn strict_field(name: &str, shape: &Shape) -> Option<Text> {
    search(shape, &Trail { field: name, id: 0, outer: None }, true)
}

pub const fn is_recursive(shape: &Shape) -> bool {
    search(shape, &Trail { field: "", id: 0, outer: None }, false).is_some()
}

/// Without `strict` it looks for recursion alone.
const fn search(mut shape: &Shape, above: &Trail, strict: bool) -> Option<Text> {
    // One frame serves a definition and its fields, as the compiler allows few.
    let mut id = 0;
    let unsayable = loop {
        let (mut fields, mut variants, mut parts): (&[_], &[_], &[_]) =
            (&[], &[], shape.in_place());
        match shape {
            Shape::Named(link) if above.has(link.get().id) => break Ok(Unsayable::Recursion),
            Shape::Named(link) if id == 0 => {
                (shape, id) = (&link.get().shape, link.get().id);
                continue;
            }
            Shape::Named(_) => parts = std::slice::from_ref(shape),
            Shape::Deferred(_) if strict => return None,
            Shape::Optional(inner)
            | Shape::Array(inner)
            | Shape::Limited(inner, _)
            | Shape::Lenient(inner)
            | Shape::Deferred(inner) => {
                shape = inner;
                continue;
            }
            Shape::Any if strict => break Ok(Unsayable::Untyped),
            Shape::Hole(hole) if strict => match crate::text::same(hole.cause, LOOKAROUND) {
                true => break Ok(Unsayable::Lookaround),
                false => break Err(hole),
            },
            Shape::Object(Object { rest: Rest::Entry(..), .. }) if strict => {
                break Ok(Unsayable::Map);
            }
            Shape::Object(Object { rest: Rest::Entry(_, value), .. }) => {
                parts = std::slice::from_ref(*value);
            }
            Shape::Object(object) => fields = object.fields,
            Shape::Tuple(items, _) if strict && is_mixed(items) => break Ok(Unsayable::MixedTuple),
            Shape::Tuple(items, _) => parts = items,
            Shape::Enum(choices) => variants = choices.variants,
            _ => {}
        }
        loop {
            let (field, child) = match (fields, variants, parts) {
                ([field, rest @ ..], ..) => {
                    fields = rest;
                    (field.name.text, Some(&field.shape))
                }
                (_, [variant, rest @ ..], _) => {
                    variants = rest;
                    ("", variant.content.as_ref())
                }
                (.., [part, rest @ ..]) => {
                    parts = rest;
                    ("", Some(part))
                }
                _ => return None,
            };
            if let Some(child) = child
                && let Some(problem) =
                    search(child, &Trail { field, id, outer: Some(above) }, strict)
            {
                return Some(problem);
            }
        }
    };
    let mut path = Text::new();
    above.write(&mut path);
    Some(match unsayable {
        Ok(unsayable) => unsayable.explain(path.as_str()),
        Err(hole) => Text::of(&[
            "`",
            path.as_str(),
            "` cannot be checked for strict mode at compile time: ",
            hole.cause,
            Hole::WAY_OUT,
        ]),
    })
}

const fn is_mixed(mut items: &[Shape]) -> bool {
    while let [first, rest @ ..] = items {
        if matches!(rest, [second, ..] if surely_differ(first, second) || first.kinds() != second.kinds())
        {
            return true;
        }
        items = rest;
    }
    false
}

/// Whether the two have different schemas, as far as can be told without them.
pub(super) const fn surely_differ(left: &Shape, right: &Shape) -> bool {
    match (left.present(), right.present()) {
        (Shape::Hole(_), _) | (_, Shape::Hole(_)) => false,
        (Shape::Array(left), Shape::Array(right)) => left.kinds() != right.kinds(),
        (Shape::Integer { .. }, other) | (other, Shape::Integer { .. }) => {
            !matches!(other, Shape::Integer { .. })
        }
        (Shape::Enum(left), Shape::Enum(right)) => match left.variants {
            [first, ..] if right.find(first.name.text.as_bytes(), false).is_none() => true,
            _ => left.variants.len() != right.variants.len(),
        },
        (Shape::Enum(_), Shape::String) | (Shape::String, Shape::Enum(_)) => true,
        (Shape::Object(left), Shape::Object(right)) => match left.fields {
            [first, ..] if right.find(first.name.text.as_bytes(), 0, false).is_none() => true,
            _ => left.fields.len() != right.fields.len(),
        },
        (left, right) => left.kinds() != right.kinds(),
    }
}
