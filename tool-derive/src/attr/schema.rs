//! What schemars reads on a type, a variant or a field, beyond what serde has too.

use proc_macro2::TokenStream;
use tool_core_shared::is_annotation;

use super::constraint::{Constraints, is_constraint};
use super::overrides::is_override;
use super::{Attrs, Constraint, Item, Text};

#[derive(Default)]
pub struct SchemaAttrs {
    pub doc: Option<Text>,
    pub description: Option<Text>,
    pub title: Option<Text>,
    /// The type whose schema stands in for this one's.
    pub with: Option<TokenStream>,
    pub has_schema_with: bool,
    pub opaque: Option<Opaque>,
    /// The keywords that `extend` sets.
    extended: Vec<String>,
    pub constraints: Vec<Constraint>,
    /// `required`, which takes `null` from an `Option`.
    pub is_required: bool,
    /// The `#[schemars]` items that are constraints.
    pub constraint_items: Vec<Item>,
    /// Whether schemars is likely to refuse an item, and so give no `JsonSchema`.
    pub may_be_refused: bool,
    /// Whether it has any item beyond `with` and those that serde has too.
    adds_to_schema: bool,
}

/// An attribute whose effect only schemars knows.
#[derive(Clone)]
pub enum Opaque {
    /// `schema_with` or `transform`, by name.
    Function(String),
    /// An item that this version does not know, by name.
    UnknownItem(String),
    /// A keyword in `extend` that is no mere annotation.
    Extend(String),
    /// An integer `#[repr]`. A derive cannot see whether it stands beside `Deserialize_repr`.
    Repr,
}

impl SchemaAttrs {
    pub fn parse(attrs: &Attrs) -> SchemaAttrs {
        let mut found = SchemaAttrs { doc: attrs.doc.clone(), ..SchemaAttrs::default() };
        for item in attrs.schemars.iter().filter(|item| !item.is_negated && !is_override(item)) {
            found.add(item);
        }
        let constrains = |keyword: &&String| !is_annotation(keyword) && !keyword.starts_with("x-");
        if let Some(keyword) = found.extended.iter().find(constrains) {
            found.opaque.get_or_insert(Opaque::Extend(keyword.clone()));
        }
        if attrs.schemars_item(&["with", "schema_with"]).is_none() {
            found.with = attrs.serde.iter().find(|item| item.name == "with").and_then(type_in);
        }
        let constraints = Constraints::parse(attrs);
        found.constraints = constraints.list;
        found.is_required = constraints.is_required;
        found.may_be_refused |= constraints.may_be_refused;
        found
    }

    fn add(&mut self, item: &Item) {
        self.adds_to_schema |= !matches!(item.name.as_str(), "with" | "crate" | "bound");
        match item.name.as_str() {
            "description" => self.description = Text::of_value(item),
            "title" => self.title = Text::of_value(item),
            "example" | "crate" | "bound" | "inline" => {}
            "with" => self.with = type_in(item),
            "extend" => {
                let keywords = item.nested().iter().filter_map(Item::leading_string);
                self.extended.extend(keywords.map(|keyword| keyword.value()));
            }
            "schema_with" | "transform" | "_unstable_ref_variants" => {
                self.has_schema_with |= item.name == "schema_with";
                self.opaque = Some(Opaque::Function(item.name.clone()));
            }
            _ if is_constraint(item) => self.constraint_items.push(item.clone()),
            _ => {
                self.opaque = Some(Opaque::UnknownItem(item.name.clone()));
                self.may_be_refused = true;
            }
        }
    }

    /// What describes the item.
    pub fn text(&self) -> Option<&Text> {
        self.description.as_ref().or(self.doc.as_ref())
    }

    pub fn is_documented(&self) -> bool {
        self.text().is_some_and(|text| !text.is_blank()) || self.extends("description")
    }

    pub fn extends(&self, keyword: &str) -> bool {
        self.extended.iter().any(|extended| extended == keyword)
    }

    /// Whether schemars writes nothing beside the schema of the type.
    pub fn adds_nothing(&self) -> bool {
        self.doc.is_none()
            && !self.adds_to_schema
            && self.constraints.is_empty()
            && !self.is_required
    }
}

fn type_in(item: &Item) -> Option<TokenStream> {
    let text = item.string()?;
    text.parse::<syn::Type>().ok()?;
    text.parse().ok()
}
