//! Parses attributes: ours, and those that serde and schemars act on.

mod bound;
mod constraint;
mod doc;
mod example;
mod item;
mod key;
mod overrides;
mod schema;
mod tool;

pub use bound::{Bound, BoundValue};
pub use constraint::{Bounds, Constraint, Pattern, Rule};
pub use doc::Text;
pub use example::{Example, Node};
pub use item::Item;
pub use key::{Key, Place, waivers_in};
pub use overrides::with_schemars_overrides;
pub use schema::{Opaque, SchemaAttrs};
pub use tool::{Name, ToolAttrs};

use syn::{Attribute, Data, DeriveInput, Meta};

/// The attributes of one type, variant or field, split into items.
#[derive(Default)]
pub struct Attrs {
    pub doc: Option<Text>,
    pub tool: Vec<Item>,
    /// A `#[tool]` or a `#[tool = ...]`.
    pub tool_without_list: Option<Attribute>,
    pub serde: Vec<Item>,
    pub schemars: Vec<Item>,
    pub validate: Vec<Item>,
    pub garde: Vec<Item>,
    pub has_integer_repr: bool,
    pub is_deprecated: bool,
    pub allows_deprecated: bool,
}

impl Attrs {
    pub fn parse(attributes: &[Attribute]) -> Attrs {
        let mut attrs = Attrs::default();
        let mut doc_lines = Vec::new();
        for attribute in attributes {
            let Some(name) = attribute.path().get_ident() else { continue };
            match (name.to_string().as_str(), &attribute.meta) {
                ("doc", Meta::NameValue(line)) => doc_lines.push(&line.value),
                ("deprecated", _) => attrs.is_deprecated = true,
                (name, Meta::List(list)) => attrs.add(name, || Item::all(list.tokens.clone())),
                ("tool", _) => attrs.tool_without_list = Some(attribute.clone()),
                _ => {}
            }
        }
        attrs.doc = Text::of_doc(&doc_lines);
        attrs
    }

    /// Those of the type, then of each variant and field in the order written.
    pub fn parse_each(input: &DeriveInput) -> Vec<Attrs> {
        let parse_field = |field: &syn::Field| Attrs::parse(&field.attrs);
        let mut each = vec![Attrs::parse(&input.attrs)];
        match &input.data {
            Data::Struct(data) => each.extend(data.fields.iter().map(parse_field)),
            Data::Enum(data) => {
                for variant in &data.variants {
                    each.push(Attrs::parse(&variant.attrs));
                    each.extend(variant.fields.iter().map(parse_field));
                }
            }
            Data::Union(_) => {}
        }
        each
    }

    fn add(&mut self, name: &str, items: impl Fn() -> Vec<Item>) {
        match name {
            "tool" => self.tool.extend(items()),
            "serde" => self.serde.extend(items()),
            "schemars" => self.schemars.extend(items()),
            "validate" => self.validate.extend(items()),
            "garde" => self.garde.extend(items()),
            "repr" => {
                self.has_integer_repr |=
                    items().iter().any(|item| item.name.starts_with(['u', 'i']));
            }
            "allow" => {
                self.allows_deprecated |= items().iter().any(|item| item.name == "deprecated")
            }
            _ => {}
        }
    }

    /// The first `#[schemars]` item with one of these names, negated or not.
    pub fn schemars_item(&self, names: &[&str]) -> Option<&Item> {
        self.schemars.iter().find(|item| names.contains(&item.name.as_str()))
    }
}
