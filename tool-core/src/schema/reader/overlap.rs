//! Finds the values that several parts of a schema describe, such as a property that `then` narrows.
//!
//! No one part lists all the keys of such a value, so none may call a key unknown.

use std::collections::{HashMap, HashSet};
use std::ptr;

use serde_json::Value;

use crate::schema::Map;
use crate::schema::keywords::{get, is_in_place, list, properties, text, under, visit};
use crate::schema::references::resolve;

/// The schemas of each property, and with no key those of the items.
type Children<'a> = HashMap<Option<&'a str>, Vec<&'a Value>>;

pub(super) fn overlapping(root: &Value) -> HashSet<*const Value> {
    let mut search = Search { root, found: HashSet::new(), steps_left: 1 << 18 };
    visit(root, &mut |schema| {
        let parts = schema.keys().filter(|key| leads_to_keys(key)).count();
        if parts > 1 || schema.contains_key("allOf") || schema.contains_key("dependentSchemas") {
            search.children(schema, 0);
        }
    });
    search.found
}

struct Search<'a> {
    root: &'a Value,
    found: HashSet<*const Value>,
    /// Each use of a definition looks at it again, so the work needs a bound.
    steps_left: usize,
}

impl<'a> Search<'a> {
    fn children(&mut self, schema: &'a Map, depth: usize) -> Children<'a> {
        let own = properties(schema).map(|(key, value)| (Some(key.as_str()), value));
        let own = own.chain(get(schema, "items").map(|items| (None, items)));
        let mut all = Children::new();
        for (key, value) in own.take(self.steps_left) {
            self.steps_left -= 1;
            if value.as_object().is_some_and(|child| child.keys().any(|key| leads_to_keys(key))) {
                all.insert(key, vec![value]);
            }
        }
        if self.steps_left == 0 || depth == 32 {
            return all;
        }
        for alternatives in self.parts(schema) {
            let mut theirs = Children::new();
            self.steps_left = self.steps_left.saturating_sub(alternatives.len());
            for part in alternatives.into_iter().filter_map(Value::as_object) {
                for (key, values) in self.children(part, depth + 1) {
                    theirs.entry(key).or_default().extend(values);
                }
            }
            for (key, values) in theirs {
                let known = all.entry(key).or_default();
                if known.is_empty() {
                    *known = values;
                } else {
                    self.found
                        .extend(known.iter().chain(&values).map(|child| ptr::from_ref(*child)));
                    // All of them are found, so one can stand for the rest.
                    known.truncate(1);
                }
            }
        }
        all
    }

    /// The parts that hold together, each as its alternatives.
    fn parts(&self, schema: &'a Map) -> Vec<Vec<&'a Value>> {
        let dependent = get(schema, "dependentSchemas").into_iter();
        let dependent = dependent.flat_map(|schemas| under("dependentSchemas", schemas));
        let target = text(schema, "$ref").and_then(|reference| resolve(self.root, reference).ok());
        let sole =
            list(schema, "allOf").iter().chain(dependent).chain(target).map(|part| vec![part]);
        let unions = ["anyOf", "oneOf"].map(|keyword| list(schema, keyword).iter().collect());
        let branches = ["then", "else"].iter().filter_map(|keyword| get(schema, keyword)).collect();
        sole.chain(unions).chain([branches]).collect()
    }
}

fn leads_to_keys(keyword: &str) -> bool {
    is_in_place(keyword) || matches!(keyword, "properties" | "items" | "$ref")
}
