//! Makes one flat object of an enum at the root, where the API refuses a union.

use serde_json::{Value, json};

use super::Map;
use super::alternatives::take_groups;
use super::keywords::{
    COMBINATORS, common_tag, describe, get, list_item, properties, required, text, transform,
};

/// `name` is the tool's type, which the variants are kept under if they refer to themselves.
pub(super) fn merge_root(schema: &mut Value, name: &str) {
    if !COMBINATORS.iter().any(|keyword| schema.get(keyword).is_some()) {
        return;
    }
    let mut name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    while schema["$defs"].get(&name).is_some() {
        name.push('_');
    }
    let mut recursive = false;
    transform(schema, &mut |schema| {
        if text(schema, "$ref") == Some("#") {
            schema["$ref"] = format!("#/$defs/{name}").into();
            recursive = true;
        }
    });
    let Value::Object(root) = schema else { return };
    let mut definitions = root.shift_remove("$defs");
    if recursive {
        definitions.get_or_insert_default()[name] = root.clone().into();
    }
    merge(root);
    root.extend(definitions.map(|definitions| ("$defs".into(), definitions)));
}

fn merge(object: &mut Map) {
    for mut branches in take_groups(object) {
        branches.iter_mut().for_each(merge);
        absorb(object, &branches.iter().collect::<Vec<_>>());
    }
}

fn absorb(object: &mut Map, branches: &[&Map]) {
    let tag = common_tag(branches);
    let mut merged = Map::new();
    for (key, _) in branches.iter().flat_map(|branch| properties(branch)) {
        if merged.contains_key(key) {
            continue;
        }
        let label = |index: usize| tag.as_ref().map(|(_, names)| names[index]);
        let property = match &tag {
            Some((tag, names)) if tag == key => {
                let line = |(name, branch): (&&str, &&Map)| list_item(name, &summary(branch, tag));
                let lines: Vec<_> = names.iter().zip(branches).map(line).collect();
                json!({"type": "string", "enum": names, "description": lines.join("\n")})
            }
            _ => unify(branches.iter().enumerate().filter_map(|(index, branch)| {
                // A variant that is a map takes this key too.
                let entry = || get(branch, "additionalProperties").filter(|it| **it != false);
                let own = get(branch, "properties").and_then(|properties| properties.get(key));
                Some((label(index), own.or_else(entry)?))
            })),
        };
        merged.insert(key.clone(), property);
    }
    let always = |key: &&str| branches.iter().all(|branch| required(branch).any(|it| it == *key));
    let mut needed: Vec<String> = required(object).map(Into::into).collect();
    for key in branches.first().into_iter().flat_map(|first| required(first)).filter(always) {
        if !needed.iter().any(|it| it == key) {
            needed.push(key.into());
        }
    }

    object.entry("type").or_insert("object".into());
    if let Value::Object(shared) = object.entry("properties").or_insert(json!({})) {
        for (key, property) in merged {
            shared.entry(key).or_insert(property);
        }
    }
    if !needed.is_empty() {
        object.insert("required".into(), needed.into());
    }
    let mut rests = branches.iter().map(|branch| get(branch, "additionalProperties"));
    if let Some(Some(rest)) = rests.next().filter(|first| rests.all(|other| other == *first)) {
        object.entry("additionalProperties").or_insert(rest.clone());
    } else if branches
        .iter()
        .any(|it| get(it, "additionalProperties").is_some_and(|it| *it != false))
    {
        object.insert("additionalProperties".into(), true.into());
    }
    if tag.is_none() {
        let lines: Vec<_> =
            branches.iter().map(|it| summary(it, "")).filter(|it| !it.is_empty()).collect();
        if lines.len() > 1 {
            describe(object, &format!("One of these applies:\n- {}", lines.join("\n- ")));
        }
    }
}

/// What a variant does, and which keys it has.
fn summary(branch: &Map, tag: &str) -> String {
    let needs: Vec<_> = required(branch).filter(|key| *key != tag).collect();
    let keys = properties(branch).map(|(key, _)| key.as_str());
    let takes: Vec<_> = keys.filter(|key| *key != tag && !needs.contains(key)).collect();
    let deprecated = (get(branch, "deprecated") == Some(&json!(true))).then_some("Deprecated.");
    let words = [text(branch, "title"), text(branch, "description"), deprecated];
    let mut summary = words.into_iter().flatten().collect::<Vec<_>>().join("\n");
    for (lead, keys) in [("Needs", needs), ("May take", takes)] {
        if !keys.is_empty() {
            let ends_a_list = summary.lines().last().is_some_and(|line| line.starts_with("- "));
            let gap = match summary.chars().last() {
                None => "",
                Some(_) if summary.ends_with("```") => "\n",
                Some(_) if ends_a_list => "\n\n",
                Some(last) if last.is_alphanumeric() || last == '`' => ". ",
                Some(_) => " ",
            };
            summary += &format!("{gap}{lead} `{}`.", keys.join("`, `"));
        }
    }
    summary
}

/// One property for a key that several variants have.
fn unify<'a>(uses: impl Iterator<Item = (Option<&'a str>, &'a Value)>) -> Value {
    // Each different schema, with each different description and the variants that have it.
    type Docs<'a> = Vec<(&'a str, Vec<&'a str>)>;
    let mut forms: Vec<(Value, Docs)> = Vec::new();
    for (variant, property) in uses {
        let (mut bare, doc) =
            (property.clone(), property["description"].as_str().unwrap_or_default());
        if bare == true {
            bare = json!({});
        }
        bare.as_object_mut().map(|bare| bare.shift_remove("description"));
        let docs = find_or_add(&mut forms, bare);
        find_or_add(docs, doc).extend(variant);
    }
    let several = forms.len() > 1;
    let mut arms = forms.into_iter().map(|(mut form, mut docs)| {
        docs.retain(|(doc, _)| several || !doc.is_empty());
        let labelled = several || docs.len() > 1;
        let line = |(doc, variants): &(&str, Vec<&str>)| match variants.join("`, `") {
            names if !labelled || names.is_empty() => doc.to_string(),
            names if doc.is_empty() => format!("For `{names}`."),
            names => format!("For `{names}`: {doc}"),
        };
        if let Value::Object(form) = &mut form {
            describe(form, docs.iter().map(line).collect::<Vec<_>>().join("\n").trim());
        }
        form
    });
    if several {
        json!({"anyOf": arms.collect::<Vec<_>>()})
    } else {
        arms.next().unwrap_or_default()
    }
}

fn find_or_add<K: PartialEq, V: Default>(entries: &mut Vec<(K, V)>, key: K) -> &mut V {
    let index = entries.iter().position(|(known, _)| *known == key).unwrap_or(entries.len());
    if index == entries.len() {
        entries.push((key, V::default()));
    }
    &mut entries[index].1
}
