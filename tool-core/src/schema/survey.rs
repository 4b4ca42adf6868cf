//! One look over a type's shape, to learn which of the costlier steps its schema needs.

use std::collections::HashSet;

use super::Outcome;
use crate::compile::audit;
use crate::shape::{Null, Rest, Shape};

#[derive(Default)]
pub(super) struct Survey {
    pub(super) has_holes: bool,
    /// Whether some part was left unchecked at compile time.
    pub(super) has_deferred: bool,
    /// Whether a constraint sits on a named type, where schemars would drop it.
    pub(super) limits_a_reference: bool,
    pub(super) keeps_null: bool,
    pub(super) hides_a_default: bool,
    pub(super) headings: Vec<&'static str>,
    seen: HashSet<u64>,
}

impl Survey {
    pub(super) fn of(shape: &Shape) -> Outcome<Survey> {
        let mut survey = Survey::default();
        survey.look(shape)?;
        Ok(survey)
    }

    fn look(&mut self, shape: &Shape) -> Outcome {
        match shape {
            Shape::Hole(_) => self.has_holes = true,
            Shape::Deferred(inner) => {
                self.has_deferred = true;
                self.look(inner)?;
            }
            Shape::Optional(inner) | Shape::Array(inner) | Shape::Lenient(inner) => {
                self.look(inner)?
            }
            Shape::Limited(inner, rules) => {
                // A field whose type is generic could not be audited where it was declared.
                audit_limits(inner, rules)?;
                self.limits_a_reference |= is_reference(inner);
                self.look(inner)?;
            }
            Shape::Named(link) => {
                let definition = link.get();
                if definition.id == 0 || self.seen.insert(definition.id) {
                    self.headings.extend(definition.headings);
                    self.look(&definition.shape)?;
                }
            }
            Shape::Object(object) => {
                for field in object.fields {
                    self.keeps_null |=
                        !field.required && field.null != Null::Absent && field.shape.is_optional();
                    self.hides_a_default |= field.hides_default;
                    self.look(&field.shape)
                        .map_err(|cause| format!("at `{}`: {cause}", field.name.text))?;
                }
                if let Rest::Entry(keys, values) = object.rest {
                    self.look(keys)?;
                    self.look(values)?;
                }
            }
            Shape::Enum(choices) => {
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
}

pub(super) fn audit_limits(shape: &Shape, rules: &[crate::shape::Rule]) -> Outcome {
    let problem = rules.iter().find_map(|rule| audit::limit(shape, rule));
    problem.map_or(Ok(()), |problem| Err(problem.as_str().into()))
}

fn is_reference(shape: &Shape) -> bool {
    match shape {
        Shape::Optional(inner) | Shape::Array(inner) => is_reference(inner),
        other => matches!(other, Shape::Named(_)),
    }
}
