//! A field's constraints and default.

use syn::Result;

use crate::ast::{Container, Field, Role};
use crate::attr::{Constraint, Key, Pattern, Rule};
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

pub(super) fn check_exclusive_bounds(field: &Field, constraint: &Constraint, errors: &mut Errors) {
    let (Rule::Range(bounds) | Rule::Length(bounds)) = &constraint.rule else { return };
    for bound in &bounds.exclusive {
        let name = &bound.name;
        let keyword = if name.ends_with("min") { "exclusiveMinimum" } else { "exclusiveMaximum" };
        if !field.schemars.extended.iter().any(|extended| extended == keyword) {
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
