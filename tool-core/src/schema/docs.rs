//! Puts doc comments back as they were written.

use serde_json::Value;

use super::Map;
use super::keywords::{describe, get_mut, text};
use crate::shape::{Enum, Rule, Shape};

/// `headings` are the docs that may start with `#`, and the titles that were given as titles. With
/// `unseen`, there are other docs too.
pub(super) fn restore(schema: &mut Map, headings: &[&str], unseen: bool) {
    if let Some(title) = text(schema, "title").filter(|title| !headings.contains(title)) {
        let body = text(schema, "description").unwrap_or_default();
        let sources = headings.iter().map(|doc| doc.trim_ascii()).filter_map(|doc| {
            let (first, rest) = doc.split_once('\n').unwrap_or((doc, ""));
            let same = first.strip_prefix('#')?.trim_start_matches('#').trim_ascii() == title;
            same.then_some((doc, first, rest.trim_ascii() == body))
        });
        let whole = match sources.max_by_key(|(.., same_body)| *same_body) {
            Some((doc, _, true)) => Some(doc.to_owned()),
            // A `description` has replaced the rest of the doc.
            Some((_, first, false)) => Some(format!("{first}\n\n{body}")),
            None => unseen.then(|| format!("# {title}\n\n{body}")),
        };
        if let Some(whole) = whole {
            schema.insert("description".into(), whole.trim_ascii_end().into());
            schema.shift_remove("title");
        }
    }
    if let Some(Value::String(text)) = get_mut(schema, "description")
        && (text.contains('\r')
            || text.contains('\u{feff}')
            || text.trim_ascii().len() < text.len())
    {
        *text = cleaned(text);
    }
}

/// Puts the docs of each enum that is flattened into the root, and of its field, on its tag.
pub(super) fn describe_tags(root: &mut Value, shape: &Shape) {
    let Shape::All(parts) = shape.present() else { return };
    for part in *parts {
        describe_tags(root, part);
        if let Shape::Enum(Enum { tag: Some(tag), .. }) = part.present()
            && let Some(Value::Object(property)) =
                root.get_mut("properties").and_then(|it| it.get_mut(tag))
        {
            let actions = property.shift_remove("description").unwrap_or_default();
            docs(part).into_iter().for_each(|doc| describe(property, &cleaned(doc)));
            describe(property, actions.as_str().unwrap_or_default());
        }
    }
}

fn docs(mut part: &Shape) -> Vec<&'static str> {
    let mut docs = Vec::new();
    loop {
        part = match part {
            Shape::Limited(inner, [Rule::Doc(doc)]) => {
                docs.push(*doc);
                inner
            }
            Shape::Named(link) => {
                docs.push(link.get().doc);
                &link.get().shape
            }
            Shape::Limited(inner, _) | Shape::Optional(inner) | Shape::Deferred(inner) => inner,
            _ => return docs,
        };
    }
}

fn cleaned(text: &str) -> String {
    tool_core_shared::clean_text(text)
}
