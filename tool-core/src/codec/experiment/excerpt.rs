//! A copy of an input that is cut down to what one experiment needs.
//!
//! A list of a thousand untagged enums can need an experiment for each. Cutting every collection
//! down to one item keeps the time for all of them linear.

use crate::json::{Json, Node, kind};

#[derive(Clone, Copy)]
pub(super) enum Replacement {
    Poison,
    Value(Json<'static>),
}

/// What an experiment does to the input.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) replaced: Option<(usize, Replacement)>,
    /// A key that is given again at the end of its object, with a poisoned value.
    pub(super) repeated_key: Option<usize>,
    /// A value that a poisoned one follows: as the next item, or under the same key.
    pub(super) poison_after: Option<usize>,
}

impl Change {
    pub(super) const NONE: Change =
        Change { replaced: None, repeated_key: None, poison_after: None };

    pub(super) fn replacing(at: usize, replacement: Replacement) -> Change {
        Change { replaced: Some((at, replacement)), ..Change::NONE }
    }
}

#[derive(Default)]
pub(super) struct Excerpt<'a> {
    pub(super) nodes: Vec<Node<'a>>,
    pub(super) poisoned: Vec<usize>,
}

impl<'a> Excerpt<'a> {
    /// The value at `focus` whole, and the rest with one item of each collection that is longer
    /// than `kept_length`.
    pub(super) fn around(
        json: Json<'a>,
        parents: &[u32],
        is_collection: &[bool],
        kept_length: usize,
        focus: usize,
        change: Change,
    ) -> Self {
        let path =
            std::iter::successors(Some(focus), |at| (*at > 0).then(|| parents[*at] as usize));
        let mut copier = Copier::new(json, is_collection, kept_length);
        copier.path = path.collect();
        copier.change = change;
        copier.repeated_in = change.repeated_key.map(|key| parents[key] as usize);
        copier.copy(0, false);
        copier.excerpt
    }

    /// The whole input, in which each of these keys is followed by itself and a cut-down value.
    pub(super) fn with_keys_twice(json: Json<'a>, is_collection: &[bool], keys: &[usize]) -> Self {
        let mut copier = Copier::new(json, is_collection, 32);
        copier.excerpt.nodes.reserve_exact(json.nodes.len() + 2 * keys.len() + 1024);
        copier.keys_twice = keys;
        copier.copy(0, true);
        copier.excerpt
    }
}

struct Copier<'a, 'c> {
    json: Json<'a>,
    is_collection: &'c [bool],
    kept_length: usize,
    /// The focus, and then each value that it is in.
    path: Vec<usize>,
    change: Change,
    /// The object of `change.repeated_key`.
    repeated_in: Option<usize>,
    keys_twice: &'c [usize],
    excerpt: Excerpt<'a>,
}

impl<'a, 'c> Copier<'a, 'c> {
    fn new(json: Json<'a>, is_collection: &'c [bool], kept_length: usize) -> Self {
        Copier {
            json,
            is_collection,
            kept_length,
            path: Vec::new(),
            change: Change::NONE,
            repeated_in: None,
            keys_twice: &[],
            excerpt: Excerpt::default(),
        }
    }

    fn copy(&mut self, at: usize, is_whole: bool) {
        match self.change.replaced {
            Some((node, Replacement::Poison)) if node == at => self.poison(),
            Some((node, Replacement::Value(value))) if node == at => {
                self.excerpt.nodes.extend(value.nodes)
            }
            _ if self.json.kind(at) < kind::ARRAY => self.excerpt.nodes.push(self.json.nodes[at]),
            _ => self.copy_container(at, is_whole || self.path.first() == Some(&at)),
        }
    }

    fn copy_container(&mut self, at: usize, is_whole: bool) {
        let json = self.json;
        let is_object = json.kind(at) == kind::OBJECT;
        let start = self.excerpt.nodes.len();
        self.excerpt.nodes.push(Node::Null);
        let mut len = 0;
        if !is_whole && self.is_collection[at] && json.len(at) > self.kept_length {
            let on_path = self.path.windows(2).find(|step| step[1] == at).map(|step| step[0]);
            len += self.copy_child(
                on_path.unwrap_or(at + 1 + usize::from(is_object)),
                is_object,
                false,
            );
        } else {
            for child in json.children(at) {
                len += self.copy_child(child + usize::from(is_object), is_object, is_whole);
            }
        }
        if let Some(key) = self.change.repeated_key.filter(|_| self.repeated_in == Some(at)) {
            self.excerpt.nodes.push(json.nodes[key]);
            self.poison();
            len += 1;
        }
        let size = (self.excerpt.nodes.len() - start) as u32;
        self.excerpt.nodes[start] =
            if is_object { Node::Object { len, size } } else { Node::Array { len, size } };
    }

    /// Copies an item, or a member by its value. Gives the number of children that it became.
    fn copy_child(&mut self, value: usize, is_member: bool, is_whole: bool) -> u32 {
        let key = is_member.then(|| self.json.nodes[value - 1]);
        self.excerpt.nodes.extend(key);
        self.copy(value, is_whole);
        if self.change.poison_after == Some(value) {
            self.excerpt.nodes.extend(key);
            self.poison();
        } else if is_whole && is_member && self.keys_twice.binary_search(&(value - 1)).is_ok() {
            self.excerpt.nodes.extend(key);
            self.copy(value, false);
        } else {
            return 1;
        }
        2
    }

    fn poison(&mut self) {
        self.excerpt.poisoned.push(self.excerpt.nodes.len());
        self.excerpt.nodes.push(Node::Null);
    }
}
