//! A `#[schemars]` override must not have the schema ask for what serde does not read.

use std::collections::BTreeSet;

use serde_derive_internals::name::Name;

use crate::ast::{Container, Field, Role, Style, TagType, Variant};
use crate::attr::{Attrs, Item};
use crate::error::Errors;

/// An override, and what goes wrong by it.
struct Mismatch<'a> {
    item: Option<&'a Item>,
    problem: String,
}

type Outcome<'a> = Result<(), Mismatch<'a>>;

pub(super) fn check(container: &Container, errors: &mut Errors) {
    let mut outcomes = vec![check_tagging(container)];
    for (variant, fields) in container.groups() {
        if !container.derives_both_views(variant) {
            continue;
        }
        outcomes.extend(variant.map(|variant| check_variant_is_read(container, variant)));
        for field in fields.described() {
            outcomes.push(check_field_is_read(container, variant, field));
            outcomes.push(check_default_is_serdes(container, field));
        }
    }
    // One `rename_all` is one mistake, however many keys it changes.
    let mut reported = Vec::<&Item>::new();
    for Mismatch { item, problem } in outcomes.into_iter().filter_map(Result::err) {
        let Some(item) = item else { continue };
        if !reported.iter().any(|earlier| std::ptr::eq(*earlier, item)) {
            let advice = if item.is_negated {
                "remove this"
            } else {
                "write this in `#[serde(...)]`, which schemars reads too"
            };
            errors.at(item, format!("{problem}; {advice}"));
            reported.push(item);
        }
    }
}

fn check_tagging<'a>(container: &'a Container) -> Outcome<'a> {
    let described = describe_tagging(container.schema.tag());
    let read = describe_tagging(container.serde.tag());
    // In `#[serde(untagged)] enum E { A(A), B(B) }`, `A` and `B` may read the tag themselves.
    let is_newtype = |variant: &Variant| matches!(variant.fields.style, Style::Newtype);
    let may_read_it_inside = matches!(container.serde.tag(), TagType::None)
        && container.variants().iter().all(is_newtype);
    let is_enum = !container.variants().is_empty();
    if described == read || !is_enum || may_read_it_inside || !container.derives_both_views(None) {
        return Ok(());
    }
    Err(Mismatch {
        item: container.attrs.schemars_item(&["tag", "content", "untagged"]),
        problem: format!("the schema would have {described}, but serde reads {read}"),
    })
}

fn describe_tagging(tagging: &TagType) -> String {
    match tagging {
        TagType::External => "the variant's name as the key".into(),
        TagType::Internal { tag } => format!("the tag {tag:?}"),
        TagType::Adjacent { tag, content } => format!("the keys {tag:?} and {content:?}"),
        TagType::None => "no tag".into(),
    }
}

fn check_variant_is_read<'a>(container: &'a Container, variant: &'a Variant) -> Outcome<'a> {
    if !variant.is_described {
        return Ok(());
    }
    if variant.serde.skip_deserializing() {
        return Err(skipped(&variant.attrs, "variant"));
    }
    if variant.schema.untagged() != variant.serde.untagged()
        && !matches!(container.serde.tag(), TagType::None)
    {
        return Err(Mismatch {
            item: variant.attrs.schemars_item(&["untagged"]),
            problem: "the schema and serde would disagree on whether this variant has a tag".into(),
        });
    }
    let is_read_by_name = !matches!(container.serde.tag(), TagType::None);
    if variant.is_untagged || !is_read_by_name || is_among(variant.name(), variant.serde.aliases())
    {
        return Ok(());
    }
    let item = variant.attrs.schemars_item(&["rename"]);
    let item = item.or(container.attrs.schemars_item(&["rename_all"]));
    Err(renamed(item, "value", variant.name(), variant.serde.name().deserialize_name()))
}

fn check_field_is_read<'a>(
    container: &'a Container,
    variant: Option<&'a Variant>,
    field: &'a Field,
) -> Outcome<'a> {
    if field.serde.skip_deserializing() && !field.schema.skip_deserializing() {
        return Err(skipped(&field.attrs, "field"));
    }
    if field.serde.flatten() != field.schema.flatten() {
        return Err(Mismatch {
            item: field.attrs.schemars_item(&["flatten"]),
            problem: "the schema and serde would disagree on whether this field has a key".into(),
        });
    }
    if field.role != Role::Keyed || is_among(field.key(), field.serde.aliases()) {
        return Ok(());
    }
    let from_above = match variant {
        None => container.attrs.schemars_item(&["rename_all"]),
        Some(variant) => (variant.attrs.schemars_item(&["rename_all"]))
            .or(container.attrs.schemars_item(&["rename_all_fields"])),
    };
    let item = field.attrs.schemars_item(&["rename"]).or(from_above);
    Err(renamed(item, "key", field.key(), field.serde.name().deserialize_name()))
}

/// With `deserialize_with`, serde requires even an `Option`. Without, it depends on the type.
fn check_default_is_serdes<'a>(container: &'a Container, field: &'a Field) -> Outcome<'a> {
    let is_required = container.serde_needs(field) && field.has_custom_deserializer();
    if field.role != Role::Keyed || !is_required || !container.gives_a_default(field) {
        return Ok(());
    }
    let item = field.attrs.schemars_item(&["default"]);
    Err(Mismatch {
        item: item.or(container.attrs.schemars_item(&["default"])),
        problem: format!("the schema would make {:?} optional, but serde requires it", field.key()),
    })
}

fn is_among(wanted: &str, names: &BTreeSet<Name>) -> bool {
    names.iter().any(|name| name.value == wanted)
}

fn skipped<'a>(attrs: &'a Attrs, what: &str) -> Mismatch<'a> {
    Mismatch {
        item: attrs.schemars_item(&["skip", "skip_deserializing"]),
        problem: format!("the schema would offer this {what}, but serde skips it"),
    }
}

fn renamed<'a>(item: Option<&'a Item>, what: &str, described: &str, read: &Name) -> Mismatch<'a> {
    let read = &read.value;
    let problem =
        format!("the schema would have the {what} {described:?}, but serde reads {read:?}");
    Mismatch { item, problem }
}
