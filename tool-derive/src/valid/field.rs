//! A field's constraints and default.

use std::cmp::Ordering;

use syn::Result;
use tool_core_shared::Warning;

use crate::ast::{Container, Field, Role};
use crate::attr::{Bound, Bounds, Constraint, Key, Pattern, Rule};
use crate::error::{Errors, refuse};

/// Under `try_from = "String"`, schemars looks at no field.
pub(super) fn check_constraints_reach_the_schema(
    container: &Container,
    field: &Field,
    errors: &mut Errors,
) {
    let Some(stand_in) = &container.stand_in else { return };
    for item in &field.schemars.constraint_items {
        let message = format!(
            "this type has the schema of `{}`, so this would be ignored; remove it, or have the \
             fields describe the type, as with `#[schemars(!try_from)]`",
            stand_in.label(),
        );
        errors.at(item, message);
    }
}

pub(super) fn check_pattern_parses(constraint: &Constraint) -> Result<()> {
    match &constraint.rule {
        Rule::Pattern(Pattern::Malformed { literal, cause }) => {
            refuse(literal, format!("this pattern does not parse: {cause}"))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_patterns_are_enforced(container: &Container, field: &Field) -> Result<()> {
    // Strict mode has an error of its own for these.
    if field.options.allows(Warning::UnenforcedPattern) || container.is_checked_as_strict(field) {
        return Ok(());
    }
    match field.schemars.constraints.iter().find(|constraint| constraint.is_unenforced()) {
        Some(constraint) => refuse(&constraint.item, Warning::UnenforcedPattern.message()),
        None => Ok(()),
    }
}

/// Of two constraints of one kind, schemars keeps the first. The second may only repeat it.
pub(super) fn check_nothing_is_dropped(field: &Field, kept: &Constraint) -> Result<()> {
    for dropped in &kept.dropped {
        let advice = match (&kept.rule, &dropped.rule) {
            (Rule::Length(first), Rule::Length(second))
            | (Rule::Range(first), Rule::Range(second))
                if !implies(first, second) =>
            {
                "write all the bounds in the first"
            }
            (Rule::Format(first), Rule::Format(second)) if first != second => "keep one format",
            (
                Rule::Pattern(Pattern::Compiled { source: first, .. }),
                Rule::Pattern(Pattern::Compiled { source: second, .. }),
            ) if first != second && !field.options.allows(Warning::UnenforcedPattern) => {
                "write one pattern for both, or check this one yourself and write \
                 `#[tool(allow(unenforced_pattern))]`"
            }
            _ => continue,
        };
        let first = &kept.item.name;
        let problem = format!(
            "schemars keeps only the `{first}` that comes first, so this would be ignored; {advice}"
        );
        return refuse(&dropped.item, problem);
    }
    Ok(())
}

/// Whether `first` has each bound of `second`, and no looser where both are literals.
fn implies(first: &Bounds, second: &Bounds) -> bool {
    let keeps = |own: &Option<Bound>, other: &Option<Bound>, looser: Ordering| match (own, other) {
        (_, None) => true,
        (None, Some(_)) => first.has_computed,
        (Some(own), Some(other)) => {
            own.integer().zip(other.integer()).is_none_or(|(own, other)| own.cmp(&other) != looser)
        }
    };
    keeps(&first.min, &second.min, Ordering::Less)
        && keeps(&first.max, &second.max, Ordering::Greater)
}

pub(super) fn check_bounds_fit(constraint: &Constraint) -> Result<()> {
    match constraint.bounds().and_then(|bounds| bounds.overflowing.first()) {
        Some(bound) => refuse(
            &bound.tokens,
            "with no suffix this is computed as an `i32`, which it overflows; add the suffix of \
             the field's type to the first number, as in `4u64 << 30`",
        ),
        None => Ok(()),
    }
}

pub(super) fn check_exclusive_bounds(field: &Field, constraint: &Constraint, errors: &mut Errors) {
    let Some(bounds) = constraint.bounds() else { return };
    for bound in &bounds.exclusive {
        let name = &bound.name;
        let keyword = if name.ends_with("min") { "exclusiveMinimum" } else { "exclusiveMaximum" };
        if !field.schemars.extends(keyword) {
            let way_out = format!("add `#[schemars(extend(\"{keyword}\" = ...))]`");
            errors.at(bound, format!("schemars leaves `{name}` out of the schema; {way_out}"));
        }
    }
}

pub(super) fn check_shared_object_has_no_constraint(field: &Field) -> Result<()> {
    match field.schemars.constraints.first() {
        Some(constraint) if field.shares_an_object() => refuse(
            &constraint.item,
            "schemars drops a constraint on a value that shares its object; put it on a field of \
             that type",
        ),
        _ => Ok(()),
    }
}

pub(super) fn check_has_a_default_to_hide(container: &Container, field: &Field) -> Result<()> {
    if field.role == Role::Keyed
        && field.options.is_on(Key::HideDefault)
        && !container.gives_a_default(field)
    {
        return refuse(field.member, "this field has no default to hide; remove `hide_default`");
    }
    Ok(())
}

/// A field with no default may have it too, for the defaults inside its type.
pub(super) fn check_show_default(field: &Field) -> Result<()> {
    let item = field.options.item(Key::ShowDefault);
    if !field.options.is_on(Key::ShowDefault) {
        Ok(())
    } else if field.options.is_on(Key::HideDefault) {
        refuse(item, "a default cannot be both shown and hidden; remove one")
    } else if !matches!(field.role, Role::Keyed | Role::Flattened) {
        refuse(
            item,
            "`show_default` goes on a named field; move it to the one that holds this type",
        )
    } else {
        Ok(())
    }
}
