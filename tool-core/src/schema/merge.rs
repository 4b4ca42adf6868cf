//! Makes one flat object of a union at the root, where the API refuses one.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use serde_json::{Value, json};

use super::Map;
use super::alternatives::take_groups;
use super::keywords::{
    common_tag, describe, get, has_combinator, list_item, properties, required, text,
};
use super::references::name_root;

/// `name` is the tool's type, which the variants are kept under if they refer to themselves.
pub(super) fn merge_root(schema: &mut Value, name: &str) {
    if !schema.as_object().is_some_and(has_combinator) {
        return;
    }
    name_root(schema, name);
    let Value::Object(root) = schema else { return };
    let definitions = root.shift_remove("$defs");
    merge(root);
    if let Some(definitions) = definitions {
        root.insert("$defs".into(), definitions);
    }
}

fn merge(object: &mut Map) {
    for mut branches in take_groups(object) {
        branches.iter_mut().for_each(merge);
        merge_union(object, &branches);
    }
}

/// Gives the object the keys of these flat branches, and says in words which go together.
pub(super) fn merge_union(object: &mut Map, branches: &[Map]) {
    Union::of(branches).merge_into(object);
}

/// Objects of which an input must fit one.
struct Union<'a> {
    branches: Vec<Branch<'a>>,
    /// The key that tells the branches apart, if there is one.
    tag: Option<&'a str>,
}

struct Branch<'a> {
    schema: &'a Map,
    /// Its value of the tag.
    name: Option<&'a str>,
}

/// What one branch says of a key.
#[derive(Clone, Copy)]
struct Use<'a> {
    /// An index into the union's branches.
    branch: usize,
    schema: &'a Value,
}

impl<'a> Union<'a> {
    fn of(schemas: &'a [Map]) -> Self {
        let schemas: Vec<&Map> = schemas.iter().collect();
        let (tag, names) = common_tag(&schemas).unzip();
        let mut names = names.into_iter().flatten();
        let branches = schemas.into_iter().map(|schema| Branch { schema, name: names.next() });
        Union { branches: branches.collect(), tag }
    }

    fn merge_into(&self, object: &mut Map) {
        object.entry("type").or_insert("object".into());
        if let Value::Object(shared) = object.entry("properties").or_insert(json!({})) {
            self.add_properties(shared);
        }
        self.add_required(object);
        self.add_additional_properties(object);
        if self.tag.is_none() {
            let summaries = self.branches.iter().map(|branch| summary(branch.schema, None));
            let lines: Vec<_> = summaries.filter(|line| !line.is_empty()).collect();
            if lines.len() > 1 {
                describe(object, &format!("One of these applies:\n- {}", lines.join("\n- ")));
            }
        }
    }

    fn add_properties(&self, shared: &mut Map) {
        let mut listed = Vec::new();
        let mut maps = Vec::new();
        for (branch, Branch { schema, .. }) in self.branches.iter().enumerate() {
            listed.extend(properties(schema).map(|(key, schema)| (key, Use { branch, schema })));
            maps.extend(map_values(schema).map(|schema| Use { branch, schema }));
        }
        for (key, mut uses) in group(listed) {
            if shared.contains_key(key) {
                continue;
            }
            // A variant that is a map takes this key too, unless it lists the key.
            uses.extend(&maps);
            uses.sort_by_key(|one_use| one_use.branch);
            uses.dedup_by_key(|one_use| one_use.branch);
            let is_tag = self.tag == Some(key);
            let property = if is_tag { self.tag_property() } else { self.property(&uses) };
            shared.insert(key.clone(), property);
        }
    }

    /// The tag, which says what each variant does.
    fn tag_property(&self) -> Value {
        let mut names = Vec::new();
        let mut lines = Vec::new();
        for branch in &self.branches {
            let name = branch.name.unwrap_or_default();
            names.push(name);
            lines.push(list_item(name, &summary(branch.schema, self.tag)));
        }
        json!({"type": "string", "enum": names, "description": lines.join("\n")})
    }

    /// One property for a key that several variants may have, each with its own schema and doc.
    fn property(&self, uses: &[Use]) -> Value {
        let forms = group(uses.iter().map(|one_use| (undescribed(one_use.schema), one_use)));
        let has_several_forms = forms.len() > 1;
        let mut arms = Vec::new();
        for (mut form, uses) in forms {
            let mut docs = group(uses.into_iter().map(|one_use| {
                let doc = one_use.schema["description"].as_str().unwrap_or_default();
                (doc, self.branches[one_use.branch].name)
            }));
            docs.retain(|(doc, _)| has_several_forms || !doc.is_empty());
            let needs_labels = has_several_forms || docs.len() > 1;
            let lines = docs.into_iter().map(|(doc, variants)| {
                let variants = variants.into_iter().flatten().filter(|_| needs_labels);
                labelled(doc, &variants.collect::<Vec<_>>())
            });
            if let Value::Object(form) = &mut form {
                describe(form, lines.collect::<Vec<_>>().join("\n").trim());
            }
            arms.push(form);
        }
        if has_several_forms { json!({"anyOf": arms}) } else { arms.pop().unwrap_or_default() }
    }

    /// Requires the keys that every branch does.
    fn add_required(&self, object: &mut Map) {
        let already: HashSet<&str> = required(object).collect();
        let needs = self.branches.iter().flat_map(|branch| required(branch.schema));
        let mut keys: Vec<&str> = required(object).collect();
        for (key, uses) in group(needs.map(|key| (key, ()))) {
            if uses.len() >= self.branches.len() && !already.contains(key) {
                keys.push(key);
            }
        }
        if !keys.is_empty() {
            let keys = Value::from(keys);
            object.insert("required".into(), keys);
        }
    }

    fn add_additional_properties(&self, object: &mut Map) {
        let mut each =
            self.branches.iter().map(|branch| get(branch.schema, "additionalProperties"));
        if let Some(Some(first)) = each.next()
            && each.all(|other| other == Some(first))
        {
            object.entry("additionalProperties").or_insert(first.clone());
        } else if self.branches.iter().any(|branch| map_values(branch.schema).is_some()) {
            object.insert("additionalProperties".into(), true.into());
        }
    }
}

/// The schema of the values, for a branch that takes keys of any name.
fn map_values(branch: &Map) -> Option<&Value> {
    get(branch, "additionalProperties").filter(|values| **values != false)
}

fn undescribed(schema: &Value) -> Value {
    let mut bare = if *schema == true { json!({}) } else { schema.clone() };
    if let Value::Object(keywords) = &mut bare {
        keywords.shift_remove("description");
    }
    bare
}

/// A doc, after the variants that it is for.
fn labelled(doc: &str, variants: &[&str]) -> String {
    let names = variants.join("`, `");
    if names.is_empty() {
        doc.into()
    } else if doc.is_empty() {
        format!("For `{names}`.")
    } else {
        format!("For `{names}`: {doc}")
    }
}

/// What a variant does, and which keys it has.
fn summary(branch: &Map, tag: Option<&str>) -> String {
    let needed: Vec<&str> = required(branch).filter(|key| Some(*key) != tag).collect();
    let not_optional: HashSet<&str> = required(branch).chain(tag).collect();
    let keys = properties(branch).map(|(key, _)| key.as_str());
    let optional: Vec<&str> = keys.filter(|key| !not_optional.contains(key)).collect();

    let is_deprecated = get(branch, "deprecated") == Some(&Value::Bool(true));
    let deprecation = is_deprecated.then_some("Deprecated.");
    let lines = [text(branch, "title"), text(branch, "description"), deprecation];
    let mut summary = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
    for (lead, keys) in [("Needs", needed), ("May take", optional)] {
        if !keys.is_empty() {
            summary += &format!("{}{lead} `{}`.", gap_after(&summary), keys.join("`, `"));
        }
    }
    summary
}

/// What must stand between some Markdown and the next sentence.
fn gap_after(text: &str) -> &'static str {
    let ends_a_list = text.lines().last().is_some_and(|line| line.starts_with("- "));
    match text.chars().last() {
        None => "",
        Some(_) if text.ends_with("```") => "\n",
        Some(_) if ends_a_list => "\n\n",
        Some(last) if last.is_alphanumeric() || last == '`' => ". ",
        Some(_) => " ",
    }
}

/// The values of each key, with the keys in order of first use.
fn group<K: Clone + Eq + Hash, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups = Vec::new();
    let mut positions = HashMap::new();
    for (key, value) in pairs {
        let position = *positions.entry(key).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[position].1.push(value);
    }
    groups
}
