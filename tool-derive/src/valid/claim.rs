//! `like` and `values`.

use std::collections::HashSet;

use syn::Result;

use crate::ast::Container;
use crate::attr::{Key, ToolAttrs};
use crate::error::refuse;

pub(super) fn check(options: &ToolAttrs) -> Result<()> {
    check_is_the_only_claim(options)?;
    check_values(options)
}

fn check_is_the_only_claim(options: &ToolAttrs) -> Result<()> {
    if options.like.is_some() && options.values.is_some() {
        let message = "`like` and `values` each say what JSON this takes; remove one";
        return refuse(options.item(Key::Values), message);
    }
    Ok(())
}

fn check_values(options: &ToolAttrs) -> Result<()> {
    let Some(values) = &options.values else { return Ok(()) };
    if values.is_empty() {
        return refuse(
            options.item(Key::Values),
            "no value would fit; list the strings that it takes",
        );
    }
    let mut seen = HashSet::new();
    match values.iter().find(|value| !seen.insert(value.value())) {
        Some(repeat) => refuse(repeat, "this value is given twice; remove one"),
        None => Ok(()),
    }
}

pub fn check_is_not_like_itself(container: &Container) -> Result<()> {
    let Some(like) = &container.like else { return Ok(()) };
    if container.is_mentioned_in(like)
        && (container.is_generic() || like.is_wrapper_of(container.ident))
    {
        return refuse(
            like,
            "a type cannot be like itself; name one that takes the same JSON, such as `String`",
        );
    }
    Ok(())
}
