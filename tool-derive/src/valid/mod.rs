//! The rules that the tokens alone decide, each in a function of its own.
//!
//! A rule that depends on another type is a `const fn` of `tool-core`, which `expand` calls.

mod claim;
mod field;
mod input;
mod names;
mod overrides;
mod toolbox;

pub use claim::check_is_not_like_itself;
pub use input::{check_attribute_values, check_no_cycle, check_not_generic};
pub use names::check_name_is_not_empty;
pub use toolbox::{check_is_a_plain_enum, check_toolbox_variant};

use crate::ast::{Container, Role};
use crate::error::Errors;

/// The rules after whose errors the type can still be expanded.
pub fn check(container: &Container, errors: &mut Errors) {
    names::check_variant_names(container, errors);
    errors.keep(claim::check(container.options));
    overrides::check(container, errors);
    for (_, fields) in container.groups() {
        errors.keep(names::check_field_count(fields));
        names::check_keys(fields, errors);
        for field in &fields.list {
            field::check_constraints_reach_the_schema(container, field, errors);
            if field.role == Role::Absent {
                continue;
            }
            for constraint in field.schemars.constraints.iter().flat_map(|outer| outer.with_inner())
            {
                errors.keep(field::check_pattern_parses(constraint));
                errors.keep(field::check_bounds_fit(constraint));
                errors.keep(field::check_nothing_is_dropped(field, constraint));
                field::check_exclusive_bounds(field, constraint, errors);
            }
            errors.keep(field::check_patterns_are_enforced(container, field));
            errors.keep(claim::check(&field.options));
            errors.keep(field::check_show_default(field));
            errors.keep(field::check_shared_object_has_no_constraint(field));
            errors.keep(field::check_has_a_default_to_hide(container, field));
        }
    }
}
