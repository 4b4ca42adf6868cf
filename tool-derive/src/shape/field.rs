//! Fields, and the objects that they make.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use serde_derive_internals::ast::Field;
use serde_derive_internals::attr::Default;
use syn::spanned::Spanned;

use super::{TopLevel, Walker, Written, aliases};
use crate::advice::asks_for_reasoning;
use crate::attr::{Limit, Place, SchemaAttrs, Text, ToolAttrs};
use crate::emit::ends;

/// The checker keeps one bit for each.
const MAX_FIELDS: usize = 1024;

/// A field's value, whatever its key.
pub(super) struct Value {
    pub(super) shape: TokenStream,
    pub(super) ty: Written,
    pub(super) schema: SchemaAttrs,
    options: ToolAttrs,
    /// The shape of the type alone.
    bare: TokenStream,
}

impl Walker<'_> {
    pub(super) fn object(&mut self, fields: &[Field], defaulted: bool, top: bool) -> TokenStream {
        let (mut own, mut parts, mut names) = (Vec::new(), Vec::new(), Vec::new());
        for field in fields.iter().filter(|field| !field.attrs.skip_deserializing()) {
            let name = field.attrs.name().deserialize_name();
            if field.attrs.flatten() {
                parts.push(self.part(field, top));
            } else if own.len() == MAX_FIELDS {
                let message = "a struct can have 1,024 fields at most; nest some in another";
                self.errors.at(&field.member, message);
                break;
            } else if names.contains(&&name.value) {
                let message = format!("two fields have the key \"{}\"; rename one", name.value);
                self.errors.at(&field.member, message);
            } else {
                names.push(&name.value);
                own.push(self.named(field, defaulted, top));
            }
        }
        let object = self.object_of(&own);
        if parts.is_empty() { object } else { quote!(__tool::Shape::All(&[#object, #(#parts),*])) }
    }

    pub(super) fn value(&mut self, field: &Field) -> Value {
        let mut value = self.bare_value(field);
        let Value { shape, schema, options, bare, .. } = &mut value;
        let limits = &schema.limits.list;
        if schema.opaque.is_none() {
            for Limit { source, rule, .. } in limits {
                self.check(source, &quote!(__tool::limit(&#bare, &#rule)));
            }
        }
        // In a strict tool it is an error instead.
        if let Some(limit) = limits.iter().find(|it| it.unenforced && !self.options.is_on("strict"))
        {
            self.advise("unenforced_pattern", options, ends(&limit.source).0, &quote!(true));
        }
        let cause = schema.opaque.as_ref().map(ToTokens::to_token_stream);
        if let Some(cause) = cause.or_else(|| limits.iter().find_map(|it| it.hole.clone())) {
            *shape = quote!(__tool::Shape::opaque(&#shape, &#cause));
        }
        let rules: Vec<_> =
            limits.iter().filter(|it| it.hole.is_none()).map(|it| &it.rule).collect();
        if !rules.is_empty() && schema.opaque.is_none() {
            *shape = quote!(__tool::Shape::Limited(&#shape, &[#(#rules,)* __tool::Rule::UnknownToSerde]));
        }
        if field.attrs.deserialize_with().is_some() {
            *shape = quote!(__tool::Shape::Lenient(&#shape));
        }
        self.finish(value)
    }

    /// A field that shares its object with other keys.
    pub(super) fn part(&mut self, field: &Field, top: bool) -> TokenStream {
        let mut value = self.bare_value(field);
        if let Some(limit) = value.schema.limits.list.first() {
            let message = "schemars drops a constraint on a value that shares its object; \
                           put it on a field of that type";
            self.errors.at(&limit.source, message);
        }
        self.opaque = self.opaque.take().or(value.schema.opaque.clone());
        value.shape = value.ty.flattened(&value.shape);
        let shape = &value.shape;
        self.check(field.ty, &quote!(__tool::shares_an_object(&#shape)));
        if !field.attrs.flatten() {
            self.check(field.ty, &quote!(#shape.beside_a_tag()));
        } else if self.container.attrs.deny_unknown_fields()
            && field.attrs.deserialize_with().is_none()
        {
            self.check(field.ty, &quote!(#shape.in_a_closed_object()));
        }
        let value = self.finish(value);
        if top {
            self.bring_keys(&value.ty, &value.shape);
        }
        let (mut shape, ty) = (value.shape, field.ty);
        if let Some(doc) = value.schema.text().filter(|_| field.attrs.flatten()) {
            shape = quote!(__tool::Shape::Limited(&#shape, &[__tool::Rule::Doc(#doc)]));
        }
        if !field.attrs.flatten() || field.attrs.deserialize_with().is_some() {
            return shape;
        }
        quote!(__tool::Shape::reread(&#shape, __tool::Probe::<#ty>::REREAD))
    }

    fn bare_value(&mut self, field: &Field) -> Value {
        let schema = self.schema_attrs(&field.original.attrs);
        let options = ToolAttrs::read(&field.original.attrs, Place::Field, self.errors);
        let ty = Written::new(schema.with.clone().unwrap_or_else(|| field.ty.to_token_stream()));
        // This is how two generic types that hold each other avoid a cycle of consts.
        let mut bare = match options.is_on("check_at_runtime") && self.is_generic(&ty.tokens) {
            true => ty.unseen(""),
            false => self.probe(&ty),
        };
        let is_map = ["HashMap", "BTreeMap", "IndexMap"].iter().any(|map| ty.mentions(map));
        if is_map && field.attrs.deserialize_with().is_none() {
            let buffered = (self.buffered || field.attrs.flatten()) && schema.with.is_none();
            self.check(&ty.tokens, &quote!(#bare.map_keys(#buffered)));
        }
        if schema.limits.required {
            bare.extend(quote!(.required()));
        }
        Value { shape: bare.clone(), ty, schema, options, bare }
    }

    fn finish(&mut self, mut value: Value) -> Value {
        let Value { shape, ty, schema, options, bare } = &mut value;
        if !ty.is_common() && schema.opaque.is_none() {
            self.advise(
                "untyped",
                options,
                last_name(&ty.tokens),
                &quote!(__tool::is_untyped(&#bare)),
            );
        }
        if options.is_on("check_at_runtime") {
            *shape = quote!(__tool::Shape::Deferred(&#shape));
        }
        value
    }

    fn named(&mut self, field: &Field, container_default: bool, top: bool) -> TokenStream {
        let Value { shape, ty, schema, options, bare } = self.value(field);
        let (name, at) = (field.attrs.name().deserialize_name(), field.member.span());
        let key = &name.value;
        if !schema.is_documented() && schema.opaque.is_none() {
            let condition =
                if ty.is_common() { quote!(true) } else { quote!(__tool::is_undocumented(&#bare)) };
            self.advise("undocumented", &options, at, &condition);
        }
        let doc = schema.text().and_then(Text::known);
        let is_text = ty.mentions("String") || ty.mentions("str");
        if is_text && asks_for_reasoning(key, doc.unwrap_or_default()) {
            self.advise("reasoning", &options, at, &quote!(true));
        }
        let default = match field.attrs.default() {
            Default::Default => Some(quote!(.defaulted())),
            Default::Path(_) => Some(quote!(.defaulted_by_function())),
            Default::None => container_default.then(|| quote!(.defaulted_by_container())),
        };
        let (mut constructor, mut double) = (quote!(new), None);
        match (&default, field.attrs.deserialize_with()) {
            (_, None) => {}
            // serde and schemars agree that such a field is required, even if it is an `Option`.
            (None, _) if schema.has_schema_with => constructor = quote!(always),
            (None, Some(function)) => {
                self.check(function, &quote!(__tool::optional_without_default(&#bare)));
            }
            (Some(_), _) => {
                let ty = field.ty;
                double = Some(quote!(.double_option(__tool::Probe::<#ty>::IS_DOUBLE_OPTION)));
            }
        }
        let hidden = options.is_on("hide_default").then(|| quote!(.hide_default()));
        if hidden.is_some() && default.is_none() {
            self.errors
                .at(&field.member, "this field has no default to hide; remove `hide_default`");
        }
        let aliases = aliases(key, field.attrs.aliases().iter().map(|alias| &*alias.value));
        let written =
            quote!(__tool::Field::#constructor(#key, #shape) #aliases #default #double #hidden);
        if top {
            let value = Some((key.clone(), field.ty.to_token_stream(), shape));
            self.found.top_level.push(TopLevel { key: Some((key.clone(), name.span)), value });
        }
        written
    }
}

/// A span of the user's own that a warning about this type can have.
fn last_name(ty: &TokenStream) -> proc_macro2::Span {
    let names = ty.clone().into_iter().filter(|it| !matches!(it, proc_macro2::TokenTree::Punct(_)));
    names.last().map_or_else(|| ty.span(), |name| name.span())
}
