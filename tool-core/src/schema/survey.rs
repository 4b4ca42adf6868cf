//! One look over a type's shape, to learn which of the costlier steps its schema needs.

use std::collections::HashSet;

use super::Outcome;
use super::references::MAX_DEPTH;
use crate::lint::audit;
use crate::shape::{Enum, Field, Rest, Rule, Shape};

pub(super) const HIDE_ANOTHER_WAY: &str = "write `#[schemars(skip_serializing)]` in its place";

#[derive(Default)]
pub(super) struct Survey<'a> {
    pub(super) has_holes: bool,
    /// Whether some part was left unchecked at compile time.
    pub(super) has_deferred: bool,
    /// Whether a constraint sits on a named type, where schemars would drop it.
    pub(super) limits_a_reference: bool,
    pub(super) keeps_null: bool,
    pub(super) hides_a_default: bool,
    pub(super) headings: Vec<&'static str>,
    pub(super) enums: Vec<&'a Shape>,
    /// Whether the shape at hand is under a hole.
    covered: bool,
    seen: HashSet<(u64, bool)>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(shape: &'a Shape) -> Outcome<Self> {
        let mut survey = Survey::default();
        survey.look(shape)?;
        Ok(survey)
    }

    fn look(&mut self, shape: &'a Shape) -> Outcome {
        match shape {
            Shape::Hole(hole) => {
                self.has_holes = true;
                let outer = std::mem::replace(&mut self.covered, true);
                self.look(hole.covers)?;
                self.covered = outer;
            }
            Shape::Deferred(inner) => {
                self.has_deferred = true;
                self.look(inner)?;
            }
            Shape::Optional(inner) | Shape::Array(inner) | Shape::Lenient(inner) => {
                self.look(inner)?
            }
            Shape::Limited(inner, rules) => {
                self.look(inner)?;
                // A field whose type is generic could not be audited where it was declared.
                audit_limits(inner, rules)?;
                self.limits_a_reference |= is_reference(inner) && !rules.iter().all(Rule::is_mark);
            }
            Shape::Named(link) => {
                let definition = link.get();
                if definition.id == 0 || self.seen.insert((definition.id, self.covered)) {
                    if !reads_input(&definition.shape, 0) {
                        return Err(format!(
                            "`{}` holds itself with no array or object between, so reading it \
                             would never end; put it in a named field or a list",
                            definition.name
                        ));
                    }
                    self.headings.extend(definition.headings);
                    self.look(&definition.shape)?;
                }
            }
            Shape::Object(object) => {
                for field in object.fields {
                    self.field(field)
                        .map_err(|cause| format!("at `{}`: {cause}", field.name.text))?;
                }
                if let Rest::Entry(keys, values) = object.rest {
                    self.look(keys)?;
                    self.look(values)?;
                    self.keeps_null |= matches!(keys.core(), Shape::Enum(_));
                }
            }
            Shape::Enum(choices) => {
                self.enums.push(shape);
                choices
                    .variants
                    .iter()
                    .flat_map(|it| &it.content)
                    .try_for_each(|it| self.look(it))?;
            }
            Shape::Tuple(parts, _) | Shape::Union(parts, _) | Shape::All(parts) => {
                parts.iter().try_for_each(|part| self.look(part))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn field(&mut self, field: &'a Field) -> Outcome {
        if field.hides_default && self.covered {
            return Err(format!("`hide_default` cannot reach under a hole; {HIDE_ANOTHER_WAY}"));
        }
        self.look(&field.shape)?;
        self.hides_a_default |= field.hides_default;
        self.keeps_null |= field.keeps_null();
        Ok(())
    }
}

pub(super) fn audit_limits(shape: &Shape, rules: &[Rule]) -> Outcome {
    let problem =
        rules.iter().filter(|rule| !rule.is_mark()).find_map(|rule| audit::limit(shape, rule));
    problem.map_or(Ok(()), |problem| Err(problem.as_str().into()))
}

/// Whether every way through the shape comes to a value, and none goes round on the same one.
fn reads_input(shape: &Shape, depth: usize) -> bool {
    let below = |inner| depth < MAX_DEPTH && reads_input(inner, depth + 1);
    match shape {
        Shape::Named(link) => below(&link.get().shape),
        Shape::Optional(inner)
        | Shape::Limited(inner, _)
        | Shape::Lenient(inner)
        | Shape::Deferred(inner) => below(inner),
        Shape::Enum(Enum { tag: Some(_), variants }) => {
            variants.iter().flat_map(|variant| &variant.content).all(below)
        }
        other => other.in_place().iter().all(below),
    }
}

fn is_reference(shape: &Shape) -> bool {
    match shape {
        Shape::Optional(inner) | Shape::Array(inner) => is_reference(inner),
        other => matches!(other, Shape::Named(_)),
    }
}
