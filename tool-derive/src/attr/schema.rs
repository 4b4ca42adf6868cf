//! What schemars reads on a type, a variant or a field.

use proc_macro2::TokenStream;
use syn::{Attribute, LitStr};

use super::limits::{Limits, is_limit};
use super::overrides::SHARED;
use super::{Item, Text, items, split};
use crate::emit::Errors;

#[derive(Default)]
pub struct SchemaAttrs {
    pub doc: Option<Text>,
    pub description: Option<Text>,
    pub title: Option<Text>,
    /// The type whose schema stands in for this one's.
    pub with: Option<TokenStream>,
    /// Why only schemars knows the schema, and what to do about it.
    pub opaque: Option<String>,
    pub has_schema_with: bool,
    pub limits: Limits,
    /// Whether it has any `#[schemars]` item beyond `with` and those that serde has too.
    pub adds_to_schema: bool,
    /// Whether schemars is likely to refuse an item, and so give no `JsonSchema`.
    pub suspect: bool,
}

impl SchemaAttrs {
    pub fn read(attrs: &[Attribute], errors: &mut Errors) -> SchemaAttrs {
        let mut found = SchemaAttrs { doc: Text::of_docs(attrs), ..SchemaAttrs::default() };
        let own = items(attrs, "schemars");
        let mut extended = Vec::new();
        for item in own.iter().filter(|it| !it.negated && !SHARED.contains(&&*it.name)) {
            found.adds_to_schema |= !matches!(&*item.name, "with" | "crate" | "bound");
            match &*item.name {
                "description" => found.description = item.value.as_ref().map(Text::of),
                "title" => found.title = item.value.as_ref().map(Text::of),
                "example" | "crate" | "bound" | "inline" => {}
                "with" => found.with = type_in(item),
                "extend" => extended.extend(extended_keys(item)),
                "schema_with" | "transform" | "_unstable_ref_variants" => {
                    found.has_schema_with |= item.name == "schema_with";
                    found.opaque = Some(format!("only schemars can run its `{}`", item.name));
                }
                _ if is_limit(item) => {}
                name => {
                    found.opaque = Some(format!("`#[schemars({name})]` is not known"));
                    found.suspect = true;
                }
            }
        }
        if let Some(key) = extended.iter().find(|key| !is_annotation(key)) {
            found.opaque.get_or_insert(format!("its `extend` sets \"{key}\""));
        }
        found.opaque = found.opaque.map(|cause| format!("{cause}; say it with other attributes"));
        if found.with.is_none()
            && !own.iter().any(|it| it.name == "schema_with" || it.name == "with")
        {
            found.with =
                items(attrs, "serde").iter().find(|it| it.name == "with").and_then(type_in);
        }
        found.limits = Limits::read(&own, attrs, &extended, errors);
        found.suspect |= found.limits.suspect;
        found
    }

    /// What describes the item.
    pub fn text(&self) -> Option<&Text> {
        self.description.as_ref().or(self.doc.as_ref())
    }

    pub fn is_documented(&self) -> bool {
        let text = self.description.as_ref().or(self.doc.as_ref());
        text.is_some_and(|text| text.known().is_none_or(|text| !text.trim().is_empty()))
    }

    /// Whether schemars would write anything beside the schema of the type.
    pub fn is_plain(&self) -> bool {
        self.doc.is_none() && !self.adds_to_schema && self.limits.is_empty()
    }
}

fn type_in(item: &Item) -> Option<TokenStream> {
    let text = item.string()?;
    text.parse::<syn::Type>().ok().and_then(|_| text.parse().ok())
}

fn extended_keys(item: &Item) -> Vec<String> {
    let pairs = item.list.iter().flat_map(|list| split(list.stream()));
    let keys = pairs.filter_map(|pair| syn::parse2::<LitStr>(pair[0].clone().into()).ok());
    keys.map(|key| key.value()).collect()
}

fn is_annotation(key: &str) -> bool {
    key.starts_with("x-")
        || ["title", "description", "default", "examples", "deprecated", "$comment"].contains(&key)
        || matches!(key, "readOnly" | "writeOnly")
}
