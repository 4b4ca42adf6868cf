//! The names of tools, fields and variants.

use std::collections::HashSet;

use syn::Result;
use tool_core_shared::limits;

use crate::ast::{Container, Fields, Role, Tool};
use crate::error::{Errors, refuse, with_commas};

pub fn check_name_is_not_empty(tool: &Tool) -> Result<()> {
    let mut parts = tool.options.namespace.iter().chain(&tool.options.name);
    match parts.find(|part| part.known().is_some_and(|name| name.is_empty())) {
        Some(part) => refuse(part, "this is empty; write a name, or remove the attribute"),
        None => Ok(()),
    }
}

pub(super) fn check_field_count(fields: &Fields) -> Result<()> {
    let Some(excess) = fields.with_role(Role::Keyed).nth(limits::FIELDS) else { return Ok(()) };
    let most = with_commas(limits::FIELDS);
    refuse(excess.member, format!("a struct can have {most} fields at most; nest some in another"))
}

pub(super) fn check_keys(fields: &Fields, errors: &mut Errors) {
    let mut seen = HashSet::new();
    for field in fields.with_role(Role::Keyed).filter(|field| !seen.insert(field.key())) {
        errors.at(field.member, format!("two fields have the key \"{}\"; rename one", field.key()));
    }
}

pub(super) fn check_variant_names(container: &Container, errors: &mut Errors) {
    let mut seen = HashSet::new();
    let tagged = container.described_variants().filter(|variant| !variant.is_untagged);
    for variant in tagged.filter(|variant| !seen.insert(variant.name())) {
        let name = variant.name();
        errors.at(variant.ident, format!("two variants are called \"{name}\"; rename one"));
    }
}
