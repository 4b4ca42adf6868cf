//! One walk over a type's shape before its schema is written: the checks that the compiler could
//! not make, and which of the costlier steps the draft needs.

use crate::lint::audit;
use crate::shape::{Shape, Tagging};

pub(super) const HIDE_ANOTHER_WAY: &str = "write `#[schemars(skip_serializing)]` in its place";

#[derive(Default)]
pub(super) struct Summary {
    pub(super) has_holes: bool,
    /// Whether some part is a hole, a claim or under `check_at_runtime`.
    pub(super) has_unchecked_parts: bool,
    /// Whether a constraint sits on a named type, where schemars would drop it.
    pub(super) constrains_a_named_type: bool,
    pub(super) headings: Vec<&'static str>,
    seen: std::collections::BTreeSet<(u64, Place)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    is_under_a_hole: bool,
    /// serde reads it from its buffer, under `tag`, `untagged` or `flatten`.
    is_buffered: bool,
    /// The user's own code reads it, in whatever way.
    is_lenient: bool,
}

impl Summary {
    pub(super) fn of(shape: &'static Shape<'static>) -> Result<Self, String> {
        let mut summary = Summary::default();
        summary.visit(shape, Place::default())?;
        Ok(summary)
    }

    fn visit(&mut self, shape: &'static Shape<'static>, mut place: Place) -> Result<(), String> {
        match shape {
            Shape::Hole(hole) => {
                self.has_holes = true;
                self.has_unchecked_parts = true;
                return self.visit(hole.covers, Place { is_under_a_hole: true, ..place });
            }
            Shape::Named(link) => {
                let definition = link.get();
                if definition.id != 0 && !self.seen.insert((definition.id, place)) {
                    return Ok(());
                }
                audit::check_not_endless(shape)
                    .map_err(|cause| format!("in `{}`, {}", definition.name, cause.as_str()))?;
                self.headings.extend(definition.headings);
            }
            Shape::Refined { flags, inner, rules } => {
                self.has_holes |= flags.claimed;
                self.has_unchecked_parts |= flags.check_at_runtime || flags.claimed;
                self.constrains_a_named_type |= !rules.is_empty() && is_named(inner);
                place.is_lenient |= flags.lenient || flags.claimed;
                // A field whose type is generic could not be checked where it was declared.
                rules.iter().try_for_each(|rule| audit::check_constraint(inner, rule))?;
            }
            Shape::All(parts) => {
                audit::check_flattened_parts(parts)?;
                for (index, part) in parts.iter().enumerate() {
                    // The first part has the struct's own fields.
                    self.visit(
                        part,
                        Place { is_buffered: place.is_buffered || index > 0, ..place },
                    )?;
                }
                return Ok(());
            }
            Shape::Union(_, choice) => place.is_buffered |= choice.is_first(),
            Shape::Enum(choices) => {
                place.is_buffered |= matches!(choices.tagging, Tagging::Internal(_))
            }
            Shape::Object(object) if place.is_under_a_hole => {
                if let Some(field) = object.fields.iter().find(|field| field.hides_default) {
                    let key = field.name.text;
                    return Err(format!(
                        "at `{key}`: `hide_default` cannot reach under a hole; {HIDE_ANOTHER_WAY}"
                    ));
                }
            }
            _ => {}
        }
        if place.is_buffered && !place.is_lenient {
            audit::check_can_be_buffered(shape)?;
        }
        for child in shape.children() {
            self.visit(child.shape, place)
                .map_err(|cause| super::fill::at_key(child.key, cause))?;
        }
        Ok(())
    }
}

fn is_named(shape: &Shape) -> bool {
    match shape {
        Shape::Optional(inner) | Shape::Array(inner) => is_named(inner),
        other => matches!(other, Shape::Named(_)),
    }
}
