//! Fields, and the objects that they make.

use proc_macro2::TokenStream;
use quote::quote;
use tool_core_shared::{limits, name_digest};

use super::claim::claim;
use super::constraint::constrained;
use super::hole::{of_type, unseen};
use super::{Site, deferred_if, lenient_if};
use crate::ast::{Container, Field, FieldDefault, Fields, Role, Style};
use crate::attr::Key;

pub(super) fn of_fields(container: &Container, fields: &Fields) -> TokenStream {
    let mut values = fields.described().map(|field| of_field(container, field));
    match fields.style {
        Style::Unit => quote!(__tool::Shape::Null),
        Style::Newtype => values.next().unwrap_or_default(),
        Style::Tuple => quote!(__tool::Shape::Tuple(&[#(#values),*], __tool::None)),
        Style::Struct => {
            let keyed = fields.with_role(Role::Keyed).take(limits::FIELDS);
            let mut own = keys(container, keyed.map(|field| property(container, field)));
            if fields.list.iter().any(Field::is_hidden) {
                own.extend(quote!(.hiding_fields()));
            }
            let flattened: Vec<_> = fields.with_role(Role::Flattened).collect();
            if flattened.is_empty() {
                return quote!(__tool::Shape::Object(&#own));
            }
            let attributes = flattened.iter().map(|field| flattened_attributes(field));
            let own = quote!(__tool::Shape::Object(&#own.flattening(&[#(#attributes),*])));
            let parts = flattened.iter().map(|field| of_field(container, field));
            quote!(__tool::Shape::All(&[#own, #(#parts),*]))
        }
    }
}

pub(super) fn object(
    container: &Container,
    properties: impl IntoIterator<Item = TokenStream>,
) -> TokenStream {
    let keys = keys(container, properties);
    quote!(__tool::Shape::Object(&#keys))
}

fn keys(container: &Container, properties: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let properties = properties.into_iter();
    let is_closed = container.schema.deny_unknown_fields();
    let rest = if is_closed { quote!(Refused) } else { quote!(Unknown) };
    quote!(__tool::Object::new(&[#(#properties),*], __tool::Rest::#rest))
}

fn property(container: &Container, field: &Field) -> TokenStream {
    let key = field.key();
    let shape = of_field(container, field);
    let has_default = container.gives_a_default(field);
    // serde and schemars agree that such a field is required, even if it is an `Option`.
    let is_always_required =
        !has_default && field.has_custom_deserializer() && field.schemars.has_schema_with;
    let mut property = if is_always_required {
        quote!(__tool::Field::always(#key, #shape))
    } else {
        let digest = name_digest(key.as_bytes());
        quote!(__tool::Field::with_digest(#key, #digest, #shape))
    };
    property.extend(aliases(&field.aliases()));
    property.extend(match field.schema.default() {
        FieldDefault::Default => Some(quote!(.defaulted())),
        FieldDefault::Path(_) => Some(quote!(.defaulted_by_function())),
        FieldDefault::None => has_default.then(|| quote!(.defaulted_by_container())),
    });
    if has_default && field.has_custom_deserializer() {
        let ty = &field.declared;
        property.extend(quote!(.double_option(__tool::Probe::<#ty>::IS_DOUBLE_OPTION)));
    }
    if field.options.is_on(Key::HideDefault) {
        property.extend(quote!(.hide_default()));
    }
    if shows_default(field) {
        property.extend(quote!(.show_default()));
    }
    if has_default && field.with.is_some() {
        let ty = &field.declared;
        property.extend(quote!(.unordered(__tool::Probe::<#ty>::IS_UNORDERED)));
    }
    property
}

pub(super) fn aliases(aliases: &[&str]) -> Option<TokenStream> {
    (!aliases.is_empty()).then(|| quote!(.aliases(&[#(#aliases),*])))
}

/// A default that `extend` writes is meant to be seen.
fn shows_default(field: &Field) -> bool {
    field.options.is_on(Key::ShowDefault) || field.schemars.extends("default")
}

fn flattened_attributes(field: &Field) -> TokenStream {
    let doc = field.schemars.text().map_or(quote!(""), |doc| quote!(#doc));
    let ty = field.ty();
    let schema = quote!(__tool::Probe::<#ty>::SCHEMA);
    let shows_defaults = shows_default(field);
    quote!(__tool::Flattened { doc: #doc, schema: #schema, shows_defaults: #shows_defaults })
}

/// The field's value, with all that its attributes say.
pub(in crate::expand) fn of_field(container: &Container, field: &Field) -> TokenStream {
    let shape = of_field_type(container, field);
    let shape =
        if field.shares_an_object() { in_shared_object(&shape) } else { constrained(field, shape) };
    let shape = lenient_if(field.has_custom_deserializer(), shape);
    deferred_if(field.options.is_on(Key::CheckAtRuntime), shape)
}

/// The field's type alone, which its constraints are checked against.
pub(in crate::expand) fn of_field_type(container: &Container, field: &Field) -> TokenStream {
    if let Some(claim) = claim(&field.options, Some(field.ty())) {
        return claim;
    }
    let mut shape = if container.leaves_to_first_use(field) {
        unseen(field.ty(), "")
    } else {
        of_type(container, field.ty(), Site::Field)
    };
    if field.schemars.is_required {
        shape.extend(quote!(.required()));
    }
    shape
}

pub(in crate::expand) fn in_shared_object(shape: &TokenStream) -> TokenStream {
    quote!(#shape.flattened())
}
