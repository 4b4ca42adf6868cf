//! The model of what a macro is given.
//!
//! A type has two views. `serde` is what serde's derive reads. `schema` is the same with the
//! `#[schemars]` overrides applied, and so is what the model is told. They are mostly one.

mod array;
mod container;
mod field;
mod in_place;
mod tool;
mod toolbox;
mod ty;
mod variant;

pub use array::{Array, Entry};
pub use container::{Body, Container};
pub use field::{Field, Fields, Role};
pub use in_place::InPlace;
pub use serde_derive_internals::ast::Style;
pub use serde_derive_internals::attr::{Default as FieldDefault, TagType};
pub use tool::{Tool, snake_case};
pub use toolbox::{Holds, ToolboxVariant};
pub use ty::Ty;
pub use variant::Variant;

use std::collections::BTreeSet;

use proc_macro2::{Ident, Span};
use serde_derive_internals::name::Name;
use serde_derive_internals::{Ctxt, Derive};
use syn::DeriveInput;

/// One view of a type, from serde's own parser.
pub type View<'a> = serde_derive_internals::ast::Container<'a>;

/// serde reports the same errors in the same words, which the compiler shows once.
pub fn parse_view(input: &DeriveInput) -> syn::Result<View<'_>> {
    let context = Ctxt::new();
    let private = Ident::new("__private", Span::call_site());
    let view = View::from_ast(&context, input, Derive::Deserialize, &private);
    context.check()?;
    view.ok_or_else(|| syn::Error::new_spanned(input, "serde cannot read this type"))
}

/// The names of a field or a variant besides `own`, which is the schema's. They are serde's,
/// unless it does not know `own`, as when it reads another type by `try_from`.
fn other_names<'a>(
    own: &str,
    serde: &'a BTreeSet<Name>,
    schema: &'a BTreeSet<Name>,
) -> Vec<&'a str> {
    let names = if serde.iter().any(|name| name.value == own) { serde } else { schema };
    names.iter().map(|name| name.value.as_str()).filter(|name| *name != own).collect()
}
