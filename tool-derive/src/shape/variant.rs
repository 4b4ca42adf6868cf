//! Enums, in serde's four representations.

use std::collections::HashMap;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use serde_derive_internals::ast::{Field, Style, Variant};
use serde_derive_internals::attr::TagType;

use super::{TopLevel, Walker, Written, aliases};
use crate::attr::{Place, SchemaAttrs, ToolAttrs, items};

impl Walker<'_> {
    pub(super) fn variants(&mut self, variants: &[Variant]) -> TokenStream {
        let (attrs, ident) = (&self.container.attrs, &self.container.ident);
        if self.may_be_integers(variants) {
            let cause = "`#[repr]` may make its values integers; add `#[serde(rename_all = ...)]` \
                         if they are names";
            self.opaque.get_or_insert(cause.into());
        }
        let (mut tagged, mut arms, mut arm_variants) = (Vec::new(), Vec::new(), Vec::new());
        let buffered = matches!(attrs.tag(), TagType::Internal { .. } | TagType::None)
            || variants.iter().any(|variant| variant.attrs.untagged());
        let (mut names, mut documented) = (HashMap::new(), true);
        for variant in variants.iter().filter(|variant| !variant.attrs.skip_deserializing()) {
            let schema = self.schema_attrs(&variant.original.attrs);
            let options = ToolAttrs::read(&variant.original.attrs, Place::Variant, self.errors);
            self.allowed.clone_from(&options.allowed);
            self.buffered = buffered && variant.attrs.deserialize_with().is_none();
            self.opaque = self.opaque.take().or(schema.opaque.clone());
            documented &= schema.is_documented();
            if variant.attrs.untagged() || matches!(attrs.tag(), TagType::None) {
                arms.push(self.content(variant, &schema));
                arm_variants.push(variant);
                continue;
            }
            let name = &variant.attrs.name().deserialize_name().value;
            match names.insert(name.to_lowercase(), name) {
                Some(earlier) if earlier == name => {
                    let message = format!("two variants are called \"{name}\"; rename one");
                    self.errors.at(&variant.ident, message);
                }
                Some(_) => self.advise("case_clash", &options, variant.ident.span(), &quote!(true)),
                None => {}
            }
            let aliases = aliases(name, variant.attrs.aliases().iter().map(|alias| &*alias.value));
            tagged.push(match self.tagged_content(variant, &schema) {
                None => quote!(__tool::Variant::unit(#name) #aliases),
                Some(content) => quote!(__tool::Variant::holding(#name, #content) #aliases),
            });
        }
        self.found.documented |= documented;
        self.check_order(&arm_variants);

        let (tag, keys) = match attrs.tag() {
            TagType::Internal { tag } => (quote!(__tool::Some(#tag)), vec![tag]),
            TagType::Adjacent { tag, content } => (quote!(__tool::Some(#tag)), vec![tag, content]),
            TagType::External | TagType::None => (quote!(__tool::None), Vec::new()),
        };
        let top_level =
            |key: &String| TopLevel { key: Some((key.clone(), ident.span())), value: None };
        self.found.top_level.extend(keys.into_iter().map(top_level));
        let choices =
            quote!(__tool::Shape::Enum(&__tool::Enum { tag: #tag, variants: &[#(#tagged),*] }));
        if arms.is_empty() {
            return choices;
        }
        arms.splice(..0, (!tagged.is_empty()).then_some(choices));
        let union = quote!(__tool::Shape::Union(&[#(#arms),*], __tool::Choice::First));
        match self.which_arm(variants, &arm_variants) {
            Some(arm) => quote!(__tool::Shape::Limited(&#union, &[__tool::Rule::Arm(#arm)])),
            None => union,
        }
    }

    /// A function that asks serde which arm it takes, if a variant may have code that refuses.
    fn which_arm(&self, all: &[Variant], untagged: &[&Variant]) -> Option<TokenStream> {
        let may_refuse = |field: &Field| {
            field.attrs.deserialize_with().is_some()
                || !Written::new(field.ty.to_token_stream()).is_common()
        };
        let has_code = |variant: &Variant| {
            variant.attrs.deserialize_with().is_some() || variant.fields.iter().any(may_refuse)
        };
        let read = all.iter().filter(|variant| !variant.attrs.skip_deserializing());
        let first = usize::from(read.count() > untagged.len());
        let (ident, names) = (&self.container.ident, untagged.iter().map(|it| &it.ident));
        let indices = first..first + untagged.len();
        let others = (untagged.len() < all.len()).then(|| quote!(_ => __tool::None,));
        (self.parameters.is_empty() && all.iter().any(has_code)).then(|| {
            quote! {
                |__reader| match __tool::Probe::<#ident>::read(__reader)? {
                    #(#ident::#names { .. } => __tool::Some(#indices),)*
                    #others
                }
            }
        })
    }

    /// A derive cannot see whether it stands beside `Deserialize_repr`.
    fn may_be_integers(&self, variants: &[Variant]) -> bool {
        let attrs = &self.container.original.attrs;
        let has_serde = |attrs| !items(attrs, "serde").is_empty();
        items(attrs, "repr").iter().any(|it| it.name.starts_with(['u', 'i']))
            && !has_serde(attrs)
            && variants.iter().all(|it| it.fields.is_empty() && !has_serde(&it.original.attrs))
    }

    /// What a variant holds, as a value of its own.
    fn content(&mut self, variant: &Variant, schema: &SchemaAttrs) -> TokenStream {
        let shape = match &schema.with {
            Some(with) => self.probe(&Written::new(with.clone())),
            None => self.fields(variant.style, &variant.fields, false, false),
        };
        match variant.attrs.deserialize_with() {
            Some(_) => quote!(__tool::Shape::Lenient(&#shape)),
            None => shape,
        }
    }

    /// `None` for a variant that is a bare string.
    fn tagged_content(&mut self, variant: &Variant, schema: &SchemaAttrs) -> Option<TokenStream> {
        let is_unit = matches!(variant.style, Style::Unit) && schema.with.is_none();
        Some(match (self.container.attrs.tag(), &schema.with, variant.style) {
            (TagType::External | TagType::None, ..) if is_unit => return None,
            (TagType::External | TagType::None, ..) => self.content(variant, schema),
            _ if is_unit => self.object_of(&[]),
            (TagType::Adjacent { content: key, .. }, ..) => {
                let shape = self.content(variant, schema);
                let field = quote!(__tool::Field::always(#key, #shape));
                let value = Some((key.clone(), variant.ident.to_token_stream(), shape));
                self.found.top_level.push(TopLevel { key: None, value });
                self.object_of(&[field])
            }
            (_, Some(with), _) => {
                let ty = Written::new(with.clone());
                let shape = ty.flattened(&self.probe(&ty));
                self.bring_keys(&ty, &shape);
                shape
            }
            (_, None, Style::Newtype) => self.part(&variant.fields[0], true),
            (_, None, style) => self.fields(style, &variant.fields, false, true),
        })
    }

    /// Sees that no untagged variant is always read as an earlier one.
    fn check_order(&mut self, variants: &[&Variant]) {
        let (ident, checkable) = (&self.container.ident, self.parameters.is_empty());
        let names: Vec<_> = variants.iter().map(|variant| variant.ident.to_string()).collect();
        for (index, variant) in variants.iter().enumerate().skip(1) {
            if checkable && matches!(variant.style, Style::Struct | Style::Newtype) {
                let shape = quote!(<#ident as __tool::ToolType>::SHAPE);
                self.check(
                    &variant.ident,
                    &quote!(__tool::shadowed(&#shape, &[#(#names),*], #index)),
                );
            }
        }
    }
}
