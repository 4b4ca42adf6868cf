//! What strict mode cannot say about a type.

use super::SUBSET;
use crate::schema::Construct;
use crate::shape::{Hole, HoleKind, Object, Rest, Shape};
use crate::text::Text;

/// The most objects, lists and variants that a walk goes into. The compiler allows 128 frames.
const DEEPEST: usize = 100;

/// The fields and definitions above a shape, innermost first.
struct Trail<'a> {
    field: &'a str,
    id: u64,
    depth: usize,
    outer: Option<&'a Trail<'a>>,
}

impl Trail<'_> {
    const START: Trail<'static> = Trail { field: "", id: 0, depth: 0, outer: None };

    const fn path(&self) -> Text {
        let (mut path, mut trail) = (Text::of(&[self.field]), self);
        while let Some(outer) = trail.outer {
            let dot = if outer.field.is_empty() || path.is_empty() { "" } else { "." };
            (path, trail) = (Text::of(&[outer.field, dot, path.as_str()]), outer);
        }
        path
    }

    const fn has(&self, id: u64) -> bool {
        let mut trail = self;
        while let (false, Some(outer)) = (trail.id == id, trail.outer) {
            trail = outer;
        }
        id != 0 && trail.id == id
    }
}

/// Why a search stopped.
enum Obstacle<'a> {
    Refused(Construct),
    Hole(&'a Hole<'a>),
    TooDeep,
}

/// The first thing in the field called `name` that a strict `tool` cannot have.
pub const fn strict_field(tool: &Shape, name: &str, shape: &Shape) -> Option<Text> {
    field_problem(tool, name, shape, ", or remove `strict`")
}

/// The same for an output type, which is always strict.
pub const fn output_field(output: &Shape, name: &str, shape: &Shape) -> Option<Text> {
    field_problem(output, name, shape, "")
}

const fn field_problem(tool: &Shape, name: &str, shape: &Shape, way_out: &str) -> Option<Text> {
    const UNCHECKED: &str = "` cannot be checked for strict mode at compile time: ";
    let id = if let Shape::Named(link) = tool { link.get().id } else { 0 };
    let Some((obstacle, path)) = search(shape, &Trail { field: name, id, ..Trail::START }, true)
    else {
        return None;
    };
    let (path, cause) = match obstacle {
        Obstacle::Refused(construct) => {
            let mut message = construct.explain(path.as_str());
            message.push(way_out);
            return Some(message);
        }
        Obstacle::Hole(hole) => (path.as_str(), *hole.advice),
        Obstacle::TooDeep => (name, "it is nested over 100 levels deep; use fewer"),
    };
    Some(Text::of(&["`", path, UNCHECKED, cause, Hole::WAY_OUT]))
}

/// Past the deepest level it says no. The schema is asked again at first use.
pub const fn is_recursive(shape: &Shape) -> bool {
    matches!(search(shape, &Trail::START, false), Some((Obstacle::Refused(_), _)))
}

/// Whether a walk over the whole shape ends, and within the compiler's frames.
pub(super) const fn is_walkable(shape: &Shape) -> bool {
    search(shape, &Trail::START, false).is_none()
}

/// Gives the obstacle and its path. Without `strict` it looks for recursion and depth alone.
const fn search<'a>(
    mut shape: &'a Shape<'a>,
    above: &Trail,
    strict: bool,
) -> Option<(Obstacle<'a>, Text)> {
    // One frame serves a definition and its fields, as the compiler allows few.
    let (mut id, mut depth) = (0, above.depth + 1);
    let obstacle = loop {
        let (mut fields, mut variants, mut parts): (&[_], &[_], &[_]) =
            (&[], &[], shape.in_place());
        match shape {
            _ if depth > DEEPEST => break Obstacle::TooDeep,
            Shape::Named(link) if above.has(link.get().id) => {
                break Obstacle::Refused(Construct::Recursion);
            }
            Shape::Named(link) if id == 0 => {
                (shape, id) = (&link.get().shape, link.get().id);
                continue;
            }
            Shape::Named(_) => parts = std::slice::from_ref(shape),
            Shape::Refined { flags, .. } if strict && flags.check_at_runtime => return None,
            Shape::Array(item) => {
                (shape, depth) = (item, depth + 1);
                continue;
            }
            Shape::Optional(inner) | Shape::Refined { inner, .. } => {
                shape = inner;
                continue;
            }
            Shape::Any if strict && SUBSET.refuses(Construct::Untyped) => {
                break Obstacle::Refused(Construct::Untyped);
            }
            Shape::Hole(Hole { kind: HoleKind::UnsupportedPattern, .. }) if strict => {
                break Obstacle::Refused(Construct::Lookaround);
            }
            Shape::Hole(hole) if strict => break Obstacle::Hole(hole),
            Shape::Object(Object { rest: Rest::Entry(..), .. })
                if strict && SUBSET.refuses(Construct::Map) =>
            {
                break Obstacle::Refused(Construct::Map);
            }
            Shape::Object(Object { rest: Rest::Entry(_, value), .. }) => {
                parts = std::slice::from_ref(*value);
            }
            Shape::Object(object) => fields = object.fields,
            Shape::Tuple(items, _)
                if strict && SUBSET.refuses(Construct::MixedTuple) && is_mixed(items) =>
            {
                break Obstacle::Refused(Construct::MixedTuple);
            }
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
                    search(child, &Trail { field, id, depth, outer: Some(above) }, strict)
            {
                return Some(problem);
            }
        }
    };
    Some((obstacle, above.path()))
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
        (Shape::Enum(_), Shape::String | Shape::Path)
        | (Shape::String | Shape::Path, Shape::Enum(_)) => true,
        (Shape::Object(left), Shape::Object(right)) => match left.fields {
            [first, ..] if right.find(first.name.text.as_bytes(), 0, false).is_none() => true,
            _ => left.fields.len() != right.fields.len(),
        },
        (left, right) => left.kinds() != right.kinds(),
    }
}
