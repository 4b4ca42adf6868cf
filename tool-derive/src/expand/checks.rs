//! Calls the const checks of a type: the rules that depend on what its fields' types are.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::blame::check_at;
use super::shape::{self, Site};
use crate::ast::{Container, Field, Fields, InPlace, Role, Style, TagType, Ty, Variant};
use crate::attr::{Bound, Bounds, Constraint, Key, Rule};

struct Checks<'a> {
    container: &'a Container<'a>,
    items: TokenStream,
}

pub(super) fn for_type(container: &Container) -> TokenStream {
    let mut checks = Checks { container, items: TokenStream::new() };
    for (variant, fields) in container.groups() {
        for field in fields.described() {
            checks.check_map_keys(field);
            checks.check_can_be_buffered(variant, field);
            checks.check_constraints_apply(field);
            checks.check_can_share_an_object(field);
            checks.check_custom_option_has_a_default(field);
            checks.check_shifts_lose_no_bits(field);
            checks.check_claim_keeps_option(field);
        }
        if container.derives_both_views(variant) {
            checks.check_variant_skips_no_content(variant);
            checks.check_optional_fields_can_be_absent(fields);
            checks.check_no_map_reaches_a_hidden_field(fields);
        }
    }
    // What follows names the type itself, or several fields at once.
    if !container.is_generic() && !container.options.has_claim() {
        checks.check_untagged_order();
        container.fields().for_each(|field| checks.check_hidden_field_is_optional(field));
        for group in InPlace::all(container) {
            checks.check_no_endless_nesting(&group);
            checks.check_no_key_is_taken(&group);
            checks.check_no_key_is_shared(&group);
        }
    }
    checks.items
}

impl Checks<'_> {
    /// A check that names a generic parameter is left to first use.
    fn add(&mut self, at: impl ToTokens, check: &TokenStream) {
        if !self.container.is_generic_in(check) {
            self.items.extend(check_at(at, check));
        }
    }

    fn check_shifts_lose_no_bits(&mut self, field: &Field) {
        let constraints = field.schemars.constraints.iter().flat_map(Constraint::with_inner);
        for Bounds { min, max, .. } in constraints.filter_map(Constraint::bounds) {
            for bound in min.iter().chain(max) {
                let Some(exact) = bound.widened() else { continue };
                let written = &bound.tokens;
                // Cast in place, a literal would take the type of the cast.
                let computed = quote!({ let __bound = #written; __bound as __tool::i128 });
                self.add(written, &quote!(__tool::check_no_bits_are_lost(#computed, #exact)));
            }
        }
    }

    fn check_claim_keeps_option(&mut self, field: &Field) {
        if field.options.has_claim() && field.role == Role::Keyed && !field.schemars.is_required {
            let claim = shape::of_field_type(self.container, field);
            let real = shape::probed(field.ty(), Site::Field);
            let has_default = self.container.gives_a_default(field);
            let at = field.options.item(Key::Like).or(field.options.item(Key::Values));
            self.add(at, &quote!(__tool::check_claim_keeps_option(&#claim, &#real, #has_default)));
        }
    }

    fn check_variant_skips_no_content(&mut self, variant: Option<&Variant>) {
        let Some(fields) = variant.map(|variant| &variant.fields) else { return };
        let is_newtype = matches!(fields.style, Style::Newtype);
        for field in
            fields.described().filter(|field| is_newtype && field.serde.skip_deserializing())
        {
            let shape = shape::of_field_type(self.container, field);
            let ty = field.ty();
            let check = quote!(__tool::check_skipped_content(&#shape, __tool::size_of::<#ty>()));
            self.add(&field.declared, &check);
        }
    }

    fn check_optional_fields_can_be_absent(&mut self, fields: &Fields) {
        for field in fields.with_role(Role::Keyed) {
            let has_default = self.container.gives_a_default(field);
            if (has_default || field.with.is_some())
                && self.container.serde_needs(field)
                && !field.has_custom_deserializer()
            {
                let described = shape::of_field_type(self.container, field);
                let declared = declared_shape(field);
                let outline = shape::outline(&field.declared);
                let check = quote!(__tool::check_can_be_absent(&#described, #has_default, &#declared, #outline));
                self.add(&field.declared, &check);
            }
        }
    }

    fn check_no_map_reaches_a_hidden_field(&mut self, fields: &Fields) {
        let is_hidden = |field: &&Field| field.is_hidden() && !field.serde.flatten();
        for hidden in fields.list.iter().filter(is_hidden) {
            let key = &hidden.serde.name().deserialize_name().value;
            for flattened in fields.with_role(Role::Flattened) {
                let shape = shape::of_field(self.container, flattened);
                let outline = shape::outline(flattened.ty());
                let check = quote!(__tool::check_hides_no_key(&#shape, #outline, #key));
                self.add(hidden.attrs.schemars_item(&["skip", "skip_deserializing"]), &check);
            }
        }
    }

    fn check_map_keys(&mut self, field: &Field) {
        if field.ty().mentions_a_map() && !field.has_custom_deserializer() {
            let shape = shape::of_field_type(self.container, field);
            self.add(field.ty(), &quote!(__tool::check_map_keys(&#shape)));
        }
    }

    fn check_can_be_buffered(&mut self, variant: Option<&Variant>, field: &Field) {
        let in_buffered_variant = variant.is_some_and(|variant| {
            buffers_variants(self.container) && !variant.has_custom_deserializer()
        });
        let is_buffered = in_buffered_variant || field.schema.flatten();
        let is_read_as_declared =
            field.with.is_none() && !field.options.has_claim() && !field.has_custom_deserializer();
        let ty = field.ty();
        let may_fail = ty.mentions_a_map() || ty.mentions("u128") || ty.mentions("i128");
        if is_buffered && is_read_as_declared && may_fail {
            let shape = shape::of_field_type(self.container, field);
            self.add(ty, &quote!(__tool::check_buffered_field(&#shape)));
        }
    }

    fn check_constraints_apply(&mut self, field: &Field) {
        if field.schemars.opaque.is_some() || field.shares_an_object() {
            return;
        }
        for constraint in &field.schemars.constraints {
            if !plainly_applies(&constraint.rule, field.ty()) && !constraint.is_malformed() {
                let shape = shape::of_field_type(self.container, field);
                let rule = shape::rule(constraint);
                self.add(&constraint.item, &quote!(__tool::check_constraint(&#shape, &#rule)));
            }
        }
    }

    fn check_can_share_an_object(&mut self, field: &Field) {
        if !field.shares_an_object() {
            return;
        }
        let shape = shape::of_field(self.container, field);
        self.add(&field.declared, &quote!(__tool::check_shares_an_object(&#shape)));
        // A schema that alone is closed contradicts only a map.
        let is_closed = self.container.serde.deny_unknown_fields()
            || self.container.schema.deny_unknown_fields() && field.ty().mentions_a_map();
        if field.role == Role::BesideTag {
            self.add(&field.declared, &quote!(__tool::check_beside_a_tag(&#shape)));
        } else if is_closed && !field.has_custom_deserializer() {
            self.add(&field.declared, &quote!(__tool::check_in_a_closed_object(&#shape)));
        }
    }

    fn check_custom_option_has_a_default(&mut self, field: &Field) {
        if let Some(function) = field.serde.deserialize_with()
            && field.role == Role::Keyed
            && !self.container.gives_a_default(field)
            && !field.schemars.has_schema_with
        {
            let shape = shape::of_field_type(self.container, field);
            self.add(function, &quote!(__tool::check_custom_option(&#shape)));
        }
    }

    /// No untagged variant may always be read as an earlier one.
    fn check_untagged_order(&mut self) {
        let ident = self.container.ident;
        let untagged: Vec<_> = self.container.untagged_variants().collect();
        let names: Vec<_> = untagged.iter().map(|variant| variant.ident.to_string()).collect();
        for (index, variant) in untagged.iter().enumerate().skip(1) {
            if matches!(variant.fields.style, Style::Struct | Style::Newtype) {
                let shape = quote!(<#ident as __tool::ToolType>::SHAPE);
                self.add(
                    variant.ident,
                    &quote!(__tool::check_not_shadowed(&#shape, &[#(#names),*], #index)),
                );
            }
        }
    }

    /// serde must be able to do without a field that only the schema skips.
    fn check_hidden_field_is_optional(&mut self, field: &Field) {
        if field.schema.skip_deserializing() && self.container.serde_needs(field) {
            let ty = &field.declared;
            self.add(ty, &quote!(__tool::check_hidden_field(__tool::Probe::<#ty>::OUTLINE)));
        }
    }

    fn check_no_endless_nesting(&mut self, group: &InPlace) {
        for field in group.fields.iter().filter(|_| group.is_bare) {
            let shape = declared_shape(field);
            self.add(&field.declared, &quote!(__tool::check_not_endless(&#shape)));
        }
    }

    /// serde gives a key to its first reader only.
    fn check_no_key_is_taken(&mut self, InPlace { keys, fields, .. }: &InPlace) {
        for (index, field) in fields.iter().enumerate().skip(usize::from(keys.is_empty())) {
            let shape = declared_shape(field);
            let earlier = fields[..index].iter().map(|field| declared_shape(field));
            let check =
                quote!(__tool::check_no_key_is_taken(&#shape, &[#(#keys),*], &[#(#earlier),*]));
            self.add(&field.declared, &check);
        }
    }

    /// A flattened map gets every key that no earlier field has taken.
    fn check_no_key_is_shared(&mut self, InPlace { fields, .. }: &InPlace) {
        for (index, field) in fields.iter().enumerate().skip(1) {
            let shape = declared_shape(field);
            let earlier = fields[..index].iter().map(|field| declared_shape(field));
            let check = quote!(__tool::check_no_key_is_shared(&#shape.flattened(), &[#(#earlier.flattened()),*]));
            self.add(&field.declared, &check);
        }
    }
}

fn declared_shape(field: &Field) -> TokenStream {
    shape::probed(&field.declared, Site::Field)
}

/// Whether serde copies the input before it reads a variant.
fn buffers_variants(container: &Container) -> bool {
    matches!(container.schema.tag(), TagType::Internal { .. })
        || container.variants().iter().any(|variant| variant.is_untagged)
}

/// Whether the tokens show that the check would pass, as for `range(min = 1)` on a `u32`. Most
/// constraints are of this sort, and each check costs the compiler a const.
fn plainly_applies(rule: &Rule, ty: &Ty) -> bool {
    // What every integer type of its kind holds.
    const ANY_UNSIGNED: (i128, i128) = (0, u8::MAX as i128);
    const ANY_NUMBER: (i128, i128) = (0, i8::MAX as i128);
    let applies = match (rule, ty.outer_name()) {
        (Rule::Pattern(_) | Rule::Format(_), "String") => true,
        (Rule::Length(bounds), "String" | "Vec") => overlaps(bounds, (0, i128::MAX)),
        (Rule::Range(bounds), "u8" | "u16" | "u32" | "u64" | "usize") => {
            overlaps(bounds, ANY_UNSIGNED)
        }
        (Rule::Range(bounds), "i8" | "i16" | "i32" | "i64" | "isize" | "f32" | "f64") => {
            overlaps(bounds, ANY_NUMBER)
        }
        _ => false,
    };
    applies && ty.is_path()
}

/// Whether the bounds are literals that leave some value from `low` to `high`.
fn overlaps(bounds: &Bounds, (low, high): (i128, i128)) -> bool {
    let min = bounds.min.as_ref().map_or(Some(low), Bound::integer);
    let max = bounds.max.as_ref().map_or(Some(high), Bound::integer);
    matches!((min, max), (Some(min), Some(max)) if min.max(low) <= max.min(high))
}
