//! Applies `#[schemars]` overrides to `#[serde]` attributes, so that serde's own parser gives the
//! type as the schema describes it.

use syn::{Attribute, Data, DeriveInput, parse_quote};

use super::{Attrs, Item};

/// Whether schemars hands this item to serde's parser. Not `with`: a custom deserializer still
/// runs, whatever the schema is told.
pub(super) fn is_override(item: &Item) -> bool {
    matches!(
        item.name.as_str(),
        "rename"
            | "rename_all"
            | "rename_all_fields"
            | "deny_unknown_fields"
            | "tag"
            | "content"
            | "untagged"
            | "default"
            | "skip"
            | "skip_serializing"
            | "skip_serializing_if"
            | "skip_deserializing"
            | "flatten"
            | "remote"
            | "transparent"
            | "into"
            | "from"
            | "try_from"
    )
}

/// `None` if nothing is overridden. `each` is from [`Attrs::parse_each`].
pub fn with_schemars_overrides(input: &DeriveInput, each: &[Attrs]) -> Option<DeriveInput> {
    if !each.iter().flat_map(|attrs| &attrs.schemars).any(is_override) {
        return None;
    }
    let mut input = input.clone();
    let mut lists = vec![&mut input.attrs];
    match &mut input.data {
        Data::Struct(data) => lists.extend(data.fields.iter_mut().map(|field| &mut field.attrs)),
        Data::Enum(data) => {
            for variant in &mut data.variants {
                lists.push(&mut variant.attrs);
                lists.extend(variant.fields.iter_mut().map(|field| &mut field.attrs));
            }
        }
        Data::Union(_) => {}
    }
    for (attributes, attrs) in lists.into_iter().zip(each) {
        apply(attributes, attrs);
    }
    Some(input)
}

fn apply(attributes: &mut Vec<Attribute>, attrs: &Attrs) {
    let overrides: Vec<_> = attrs.schemars.iter().filter(|item| is_override(item)).collect();
    if overrides.is_empty() {
        return;
    }
    let kept = attrs.serde.iter().filter(|old| !overrides.iter().any(|new| replaces(new, old)));
    let added = overrides.iter().filter(|item| !item.is_negated);
    attributes.retain(|attribute| !attribute.path().is_ident("serde"));
    attributes.push(parse_quote!(#[serde(#(#added,)* #(#kept,)*)]));
}

fn replaces(new: &Item, old: &Item) -> bool {
    let is_half_a_skip = matches!(old.name.as_str(), "skip_serializing" | "skip_deserializing");
    new.name == old.name || is_half_a_skip && new.name == "skip"
}
