use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Json, Node};

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let children = || self.children(0).collect::<Vec<_>>().into_iter();
        match self.nodes[0] {
            Node::Null => serializer.serialize_unit(),
            Node::Bool(value) => serializer.serialize_bool(value),
            Node::Unsigned(value) => serializer.serialize_u64(value),
            Node::Negative(value) => serializer.serialize_i64(value),
            Node::Float(value) => serializer.serialize_f64(value),
            Node::String(_) => serializer.serialize_str(self.str(0)),
            Node::Array { .. } => serializer.collect_seq(children().map(|item| self.part(item))),
            Node::Object { .. } => {
                serializer.collect_map(children().map(|key| (self.str(key), self.part(key + 1))))
            }
        }
    }
}

impl Json<'_> {
    pub(crate) fn to_value(self) -> Value {
        serde_json::to_value(self).expect("keys are strings")
    }
}
