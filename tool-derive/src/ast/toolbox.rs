//! The enum that `#[derive(Toolbox)]` is on.

use proc_macro2::Ident;
use syn::{Data, DeriveInput, Fields};

use crate::attr::{Attrs, Place, ToolAttrs};
use crate::error::Errors;

pub struct Toolbox<'a> {
    pub options: ToolAttrs,
    /// Each variant's name, and its tool's type.
    pub variants: Vec<(&'a Ident, &'a syn::Type)>,
}

impl<'a> Toolbox<'a> {
    pub fn new(input: &'a DeriveInput, errors: &mut Errors) -> Toolbox<'a> {
        let options = ToolAttrs::parse(&Attrs::parse(&input.attrs), Place::Toolbox, errors);
        let mut toolbox = Toolbox { options, variants: Vec::new() };
        let Data::Enum(data) = &input.data else {
            errors.at(&input.ident, "a toolbox is an enum with one tool in each variant");
            return toolbox;
        };
        if !input.generics.params.is_empty() {
            errors.at(&input.generics, "a toolbox cannot be generic; name each tool's type");
            return toolbox;
        }
        for variant in &data.variants {
            let name = &variant.ident;
            if let Some(item) = Attrs::parse(&variant.attrs).tool.first() {
                errors.at(item, "this goes on the type that has `#[derive(Tool)]`");
            }
            match &variant.fields {
                Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
                    toolbox.variants.push((name, &fields.unnamed[0].ty));
                }
                Fields::Unnamed(fields) if fields.unnamed.len() > 1 => {
                    errors.at(
                        fields,
                        "each variant holds one tool's type; give each its own variant",
                    );
                }
                _ => {
                    let message =
                        format!("each variant holds one tool's type; write `{name}({name})`");
                    errors.at(name, message);
                }
            }
        }
        toolbox
    }
}
