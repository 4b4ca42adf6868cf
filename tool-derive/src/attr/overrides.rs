//! Applies `#[schemars]` overrides to `#[serde]` attributes, so that serde's own parser gives the
//! type as the schema describes it.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Field, parse_quote};

use super::items;
use crate::emit::check;

/// The keys that schemars hands to serde's parser.
pub(super) const SHARED: &[&str] = &[
    "rename",
    "rename_all",
    "rename_all_fields",
    "deny_unknown_fields",
    "tag",
    "content",
    "untagged",
    "default",
    "skip",
    "skip_serializing",
    "skip_serializing_if",
    "skip_deserializing",
    "flatten",
    "remote",
    "transparent",
    "into",
    "from",
    "try_from",
];

pub fn apply_schemars_overrides(input: &mut DeriveInput) {
    apply(&mut input.attrs);
    match &mut input.data {
        Data::Struct(data) => data.fields.iter_mut().for_each(|field| apply(&mut field.attrs)),
        Data::Enum(data) => {
            for variant in &mut data.variants {
                apply(&mut variant.attrs);
                variant.fields.iter_mut().for_each(|field| apply(&mut field.attrs));
            }
        }
        Data::Union(_) => {}
    }
}

/// Checks that serde can do without each field that only the schema skips.
pub fn check_skipped(input: &DeriveInput) -> TokenStream {
    const SKIPS: &[&str] = &["skip", "skip_deserializing"];
    const FILLS: &[&str] = &["default", "flatten", "from", "try_from", "transparent"];
    let has = |attrs: &[Attribute], from, keys: &[&str]| {
        items(attrs, from).iter().any(|it| !it.negated && keys.contains(&&*it.name))
    };
    let fields: Vec<&Field> = match &input.data {
        _ if !input.generics.params.is_empty() || has(&input.attrs, "serde", FILLS) => Vec::new(),
        Data::Struct(data) => data.fields.iter().collect(),
        Data::Enum(data) => data.variants.iter().flat_map(|it| &it.fields).collect(),
        Data::Union(_) => Vec::new(),
    };
    let unfilled = fields.into_iter().filter(|Field { attrs, .. }| {
        has(attrs, "schemars", SKIPS) && !has(attrs, "serde", SKIPS) && !has(attrs, "serde", FILLS)
    });
    unfilled
        .map(|Field { ty, .. }| check(ty, &quote!(__tool::Probe::<#ty>::OUTLINE.skipped())))
        .collect()
}

fn apply(attrs: &mut Vec<Attribute>) {
    let mut overrides = items(attrs, "schemars");
    // A custom deserializer still runs, whatever the schema is told.
    overrides.retain(|it| SHARED.contains(&&*it.name));
    if overrides.is_empty() {
        return;
    }
    let mut kept = items(attrs, "serde");
    kept.retain(|old| {
        let is_skip = matches!(&*old.name, "skip_serializing" | "skip_deserializing");
        !overrides.iter().any(|new| new.name == old.name || is_skip && new.name == "skip")
    });
    overrides.retain(|it| !it.negated);
    attrs.retain(|attr| !attr.path().is_ident("serde"));
    attrs.push(parse_quote!(#[serde(#(#overrides,)* #(#kept,)*)]));
}
