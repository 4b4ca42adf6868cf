//! Serializes nodes, and copies them into a `Value`.

use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::{Json, Node};

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.nodes[0] {
            Node::Null => serializer.serialize_unit(),
            Node::Bool(value) => serializer.serialize_bool(value),
            Node::Unsigned(value) => serializer.serialize_u64(value),
            Node::Negative(value) => serializer.serialize_i64(value),
            Node::Float(value) => serializer.serialize_f64(value),
            Node::String(text) => serializer.serialize_str(text),
            Node::Array { len, .. } => {
                let mut items = serializer.serialize_seq(Some(len as usize))?;
                for item in self.children(0) {
                    items.serialize_element(&self.part(item))?;
                }
                items.end()
            }
            Node::Object { len, .. } => {
                let mut members = serializer.serialize_map(Some(len as usize))?;
                for key in self.children(0) {
                    members.serialize_entry(self.str(key), &self.part(key + 1))?;
                }
                members.end()
            }
        }
    }
}

impl Json<'_> {
    pub(crate) fn to_value(self) -> Value {
        next_value(&mut self.nodes.iter())
    }
}

fn next_value(nodes: &mut std::slice::Iter<Node>) -> Value {
    match *nodes.next().expect("a container's nodes follow it") {
        Node::Null => Value::Null,
        Node::Bool(value) => value.into(),
        Node::Unsigned(value) => value.into(),
        Node::Negative(value) => value.into(),
        Node::Float(value) => value.into(),
        Node::String(text) => text.into(),
        Node::Array { len, .. } => Value::Array((0..len).map(|_| next_value(nodes)).collect()),
        Node::Object { len, .. } => {
            let mut members = Map::with_capacity(len as usize);
            for _ in 0..len {
                let Some(Node::String(key)) = nodes.next() else {
                    unreachable!("a key is a string")
                };
                members.insert((*key).to_owned(), next_value(nodes));
            }
            Value::Object(members)
        }
    }
}
