//! Puts doc comments back as they were written.

use serde_json::Value;

use super::Map;
use super::keywords::{get_mut, text};
use crate::text::clean_into;

/// `headings` are the docs that may start with `#`. With `unseen`, there are others too.
pub(super) fn restore(schema: &mut Map, headings: &[&str], unseen: bool) {
    if let Some(title) = text(schema, "title") {
        let body = text(schema, "description").unwrap_or_default();
        let written = headings.iter().map(|doc| doc.trim_ascii()).find(|doc| {
            let (first, rest) = doc.split_once('\n').unwrap_or((doc, ""));
            first.starts_with('#')
                && first.trim_start_matches('#').trim_ascii() == title
                && rest.trim_ascii() == body
        });
        let whole =
            written.map(str::to_owned).or_else(|| unseen.then(|| format!("# {title}\n\n{body}")));
        if let Some(whole) = whole {
            schema.insert("description".into(), whole.trim_ascii_end().into());
            schema.shift_remove("title");
        }
    }
    if let Some(Value::String(text)) = get_mut(schema, "description")
        && (text.contains('\r') || text.contains('\u{feff}'))
    {
        *text = clean_into(text, &mut vec![0; text.len()]).to_owned();
    }
}
