//! Values in the attributes of other derives, which generated code repeats.

use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Expr, Token};

use super::{Item, items};

/// Fails on the first value that is no expression, as where a comma is missing. The error is the
/// one that schemars gives, so the compiler shows it once.
pub fn check_values(input: &DeriveInput) -> syn::Result<()> {
    let of_fields = |fields: &syn::Fields| fields.iter().try_for_each(|it| check_all(&it.attrs));
    check_all(&input.attrs)?;
    match &input.data {
        Data::Struct(data) => of_fields(&data.fields),
        Data::Enum(data) => {
            data.variants.iter().try_for_each(|it| check_all(&it.attrs).and(of_fields(&it.fields)))
        }
        Data::Union(_) => Ok(()),
    }
}

fn check_all(attrs: &[Attribute]) -> syn::Result<()> {
    items(attrs, "schemars").iter().try_for_each(check)?;
    let others = ["validate", "garde"].into_iter().flat_map(|name| items(attrs, name));
    others.filter(|item| matches!(&*item.name, "range" | "length")).try_for_each(|it| check(&it))
}

fn check(item: &Item) -> syn::Result<()> {
    match (&*item.name, item.value.clone()) {
        (_, Some(value)) => Punctuated::<Expr, Token![,]>::parse_terminated.parse2(value).map(drop),
        ("range" | "length" | "regex" | "inner", _) => item.nested().iter().try_for_each(check),
        _ => Ok(()),
    }
}
