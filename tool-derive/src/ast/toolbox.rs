//! The enum that `#[derive(Toolbox)]` is on.

use proc_macro2::Ident;
use syn::{Fields, Result};

use super::{Tool, Ty};
use crate::attr::{Attrs, Key, Place, Text, ToolAttrs};
use crate::error::{Errors, refuse};

pub struct ToolboxVariant<'a> {
    pub ident: &'a Ident,
    pub holds: Holds,
    pub doc: Option<Text>,
    pub options: ToolAttrs,
}

pub enum Holds {
    /// A type that derives `Tool`, or a built-in tool's input.
    Tool(Ty),
    /// Another toolbox, under `flatten`.
    Toolbox(Ty),
    /// The calls of a list's dynamic tools.
    Dynamic(Ty),
    /// The input of a tool that the variant itself defines. A unit variant has none.
    Input(Option<Ty>),
}

impl<'a> ToolboxVariant<'a> {
    pub fn new(variant: &'a syn::Variant, errors: &mut Errors) -> Result<ToolboxVariant<'a>> {
        let attrs = Attrs::parse(&variant.attrs);
        let options = ToolAttrs::parse(&attrs, Place::ToolboxVariant, errors);
        let holds = match held_type(variant)? {
            Some(ty) if options.is_on(Key::Flatten) => Holds::Toolbox(ty),
            Some(ty) if options.is_on(Key::Dynamic) => Holds::Dynamic(ty),
            Some(ty) if options.item(Key::Name).is_none() => Holds::Tool(ty),
            input => Holds::Input(input),
        };
        Ok(ToolboxVariant { ident: &variant.ident, holds, doc: attrs.doc, options })
    }

    /// The tool that it defines, if it holds an input.
    pub fn tool(&self) -> Tool<'_> {
        Tool { ident: self.ident, doc: self.doc.as_ref(), options: &self.options }
    }
}

fn held_type(variant: &syn::Variant) -> Result<Option<Ty>> {
    let name = &variant.ident;
    match &variant.fields {
        Fields::Unit => Ok(None),
        Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
            Ok(Some(Ty::new(&fields.unnamed[0].ty)))
        }
        Fields::Unnamed(fields) if fields.unnamed.len() > 1 => {
            refuse(fields, "each variant holds one tool's type; give each its own variant")
        }
        fields if fields.is_empty() => {
            refuse(fields, format!("a tool with no arguments is a unit variant; write `{name}`"))
        }
        _ => refuse(name, format!("each variant holds one tool's type; write `{name}({name})`")),
    }
}
