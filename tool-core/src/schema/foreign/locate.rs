//! Finds what a reference in a foreign schema means. Nothing is ever fetched.

use std::cell::OnceCell;
use std::collections::HashMap;

use serde_json::Value;

use crate::schema::keywords::{is_definitions, member, steps_under, text};
use crate::schema::references::is_schema;
use crate::schema::references::pointer::{self, Path};

/// Where 2020-12, draft-07 and OpenAPI keep their definitions.
const HOMES: [&str; 3] = ["/$defs/", "/definitions/", "/components/schemas/"];

/// A part of the original schema.
#[derive(Clone)]
pub(super) struct Target<'a> {
    pub(super) schema: &'a Value,
    pub(super) pointer: String,
}

impl<'a> Target<'a> {
    pub(super) fn first_step(&self) -> &str {
        self.pointer.split('/').nth(1).unwrap_or_default()
    }

    /// Whether it stands for a type, and not for one use of a type such as a property.
    pub(super) fn is_definition(&self) -> bool {
        let parent = self.pointer.rsplit('/').nth(1).unwrap_or_default();
        is_definitions(parent) || parent == "schemas" && self.first_step() == "components"
    }

    /// Whether it has a description, or refers to a schema that may.
    pub(super) fn has_description(&self) -> bool {
        self.schema.get("description").or(self.schema.get("$ref")).is_some()
    }

    fn find(&self, pointer: &str) -> Option<Target<'a>> {
        let schema = pointer::find(self.schema, pointer).filter(|found| is_schema(found))?;
        Some(Target { schema, pointer: [&self.pointer, pointer].concat() })
    }
}

pub(super) struct Locator<'a> {
    root: &'a Value,
    /// Built on first use, as few schemas refer by name.
    names: OnceCell<Names<'a>>,
}

impl<'a> Locator<'a> {
    pub(super) fn new(root: &'a Value) -> Self {
        Locator { root, names: OnceCell::new() }
    }

    /// `from` is the pointer of the schema that has the reference.
    pub(super) fn locate(&self, reference: &str, from: &str) -> Option<Target<'a>> {
        let (uri, fragment) = reference.split_at(reference.find('#').unwrap_or(reference.len()));
        let fragment = pointer::of_reference(if fragment.is_empty() { "#" } else { fragment })?;
        let document = if uri.is_empty() {
            let documents = self.enclosing(from).filter(|(_, value)| id_of(value).is_some());
            let (pointer, schema) = documents.last().unwrap_or(("", self.root));
            Target { schema, pointer: pointer.into() }
        } else {
            self.named(Name::Document(uri.into()))?
        };
        if !fragment.is_empty() && !fragment.starts_with('/') {
            return self.named(Name::Anchor { document: document.pointer, name: fragment.into() });
        }
        match document.find(&fragment) {
            None if uri.is_empty() => self.misplaced_definition(&fragment, from),
            found => found,
        }
    }

    /// Servers paste a model's whole schema into a property, with its `$defs`, or move OpenAPI's
    /// `components` to `$defs`, and leave the references as they were. The name still tells.
    fn misplaced_definition(&self, pointer: &str, from: &str) -> Option<Target<'a>> {
        let name = HOMES.iter().find_map(|home| pointer.strip_prefix(home))?;
        let enclosing: Vec<_> = self.enclosing(from).collect();
        enclosing.into_iter().rev().find_map(|(pointer, schema)| {
            let scope = Target { schema, pointer: pointer.into() };
            HOMES.iter().find_map(|home| scope.find(&[home, name].concat()))
        })
    }

    /// Each value from the root down to the one at `pointer`, after its own pointer.
    fn enclosing<'p>(&self, pointer: &'p str) -> impl Iterator<Item = (&'p str, &'a Value)> {
        let mut steps = pointer.split('/').skip(1);
        std::iter::successors(Some(("", self.root)), move |(walked, value)| {
            let step = steps.next()?;
            Some((&pointer[..walked.len() + 1 + step.len()], pointer::follow(value, step)?))
        })
    }

    fn named(&self, name: Name) -> Option<Target<'a>> {
        let names = self.names.get_or_init(|| {
            let mut names = Names::new();
            collect_names(self.root, &Path::ROOT, &Path::ROOT, &mut names);
            names
        });
        names.get(&name)?.clone()
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Name {
    /// An `$id`, which a reference must spell the same way.
    Document(String),
    /// `document` is the pointer of the schema with the nearest `$id`.
    Anchor { document: String, name: String },
}

/// `None` for a name that different schemas have.
type Names<'a> = HashMap<Name, Option<Target<'a>>>;

fn collect_names<'a>(value: &'a Value, path: &Path, document: &Path, names: &mut Names<'a>) {
    let Value::Object(schema) = value else { return };
    let mut add = |name| {
        let target = || Some(Target { schema: value, pointer: path.pointer() });
        let known = names.entry(name).or_insert_with(target);
        // TypeBox repeats a schema that is used twice, `$id` and all.
        known.take_if(|known| !std::ptr::eq(known.schema, value) && known.schema != value);
    };
    let id = id_of(value);
    let document = if id.is_some() { path } else { document };
    if let Some(id) = id {
        add(Name::Document(id.into()));
    }
    // Draft-07 writes an anchor as `"$id": "#name"`, and draft-04 as `"id": "#name"`.
    let old_anchor = text(schema, "$id").or(text(schema, "id")).and_then(|id| id.strip_prefix('#'));
    if let Some(name) = text(schema, "$anchor").or(old_anchor) {
        add(Name::Anchor { document: document.pointer(), name: name.into() });
    }
    for (keyword, value) in schema {
        for (step, child) in steps_under(keyword, value) {
            collect_names(child, &path.below(keyword, step), document, names);
        }
    }
}

/// The `$id` of a schema that is a document of its own.
fn id_of(value: &Value) -> Option<&str> {
    let id = member(value.as_object()?, "$id");
    Some(id?.as_str()?.trim_end_matches('#')).filter(|id| !id.is_empty() && !id.contains('#'))
}
