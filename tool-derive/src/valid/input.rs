//! Mistakes that leave nothing to expand.

use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{DeriveInput, Expr, Result, Token};

use crate::ast::{Container, InPlace};
use crate::attr::{Attrs, Item, Place};
use crate::error::refuse;

pub fn check_not_generic(input: &DeriveInput, place: Place) -> Result<()> {
    let generics = &input.generics;
    if generics.params.is_empty() || place == Place::Type {
        return Ok(());
    }
    let message = if place == Place::Output {
        "an output cannot be generic or borrow, as it has one schema; derive `ToolType` here, and \
         `Output` on a struct that holds this with its types given"
    } else if generics.lifetimes().count() == generics.params.len() {
        "a tool cannot borrow, as its input outlives the call's text; use owned types such as \
         `String`, and remove the lifetime"
    } else {
        "a tool cannot be generic, as it has one name and one schema; derive `ToolType` here, \
         and `Tool` on a struct that holds this with its types given"
    };
    refuse(generics, message)
}

/// Generated code repeats the values in other derives' attributes, so each must be an expression.
/// Where a comma is missing, the error is the one that schemars gives, and the compiler shows it once.
pub fn check_attribute_values(attrs: &Attrs) -> Result<()> {
    let has_bounds = |item: &&Item| matches!(item.name.as_str(), "range" | "length");
    let others = attrs.validate.iter().chain(&attrs.garde).filter(has_bounds);
    attrs.schemars.iter().chain(others).try_for_each(check_value)
}

fn check_value(item: &Item) -> Result<()> {
    if item.literal().is_some() {
        return Ok(());
    }
    match (item.name.as_str(), item.value()) {
        (_, Some(value)) => Punctuated::<Expr, Token![,]>::parse_terminated.parse2(value).map(drop),
        ("range" | "length" | "regex" | "inner", _) => {
            item.nested().iter().try_for_each(check_value)
        }
        _ => Ok(()),
    }
}

/// Any walk over the shape of `struct Node(Box<Node>)` would never end.
pub fn check_no_cycle(container: &Container) -> Result<()> {
    let bare = InPlace::all(container).into_iter().filter(|group| group.is_bare);
    let mut types = bare.flat_map(|group| group.fields).map(|field| &field.declared);
    match types.find(|ty| ty.is_wrapper_of(container.ident)) {
        Some(ty) => refuse(
            ty,
            "the type holds itself here with no key or list between, so reading it could never \
             end; put this in a named field that is not flattened",
        ),
        None => Ok(()),
    }
}
