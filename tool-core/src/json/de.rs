//! Deserializes a typed value from nodes, so that the text is parsed only once.

use std::cell::Cell;
use std::fmt::{self, Display};
use std::ptr;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};
use serde::forward_to_deserialize_any;

use super::key::Key;
use super::{Json, Node};

/// A type's own `Deserialize`.
pub type Read<T> = fn(Reader) -> Result<T, ReadError>;

/// The newtype name by which serde_json's `RawValue` asks for text.
const RAW_TOKEN: &str = "$serde_json::private::RawValue";

/// A refusal by the type's own `Deserialize`, and the innermost node that it was reading.
#[derive(Debug)]
pub struct ReadError(Box<(String, Option<usize>)>);

impl ReadError {
    pub(crate) fn node(&self) -> usize {
        self.0.1.unwrap_or(0)
    }

    pub(crate) fn at(mut self, node: usize) -> Self {
        self.0.1.get_or_insert(node);
        self
    }
}

impl de::Error for ReadError {
    fn custom<T: Display>(message: T) -> Self {
        ReadError(Box::new((message.to_string(), None)))
    }
}

impl Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.0)
    }
}

impl std::error::Error for ReadError {}

struct Source<'a> {
    json: Json<'a>,
    /// Whether a struct may pass over a key that is none of its fields.
    may_skip: bool,
    skipped: Cell<bool>,
}

/// A deserializer for one value.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    node: &'a Node<'a>,
    source: &'a Source<'a>,
}

impl<'a> Reader<'a> {
    #[inline]
    pub(crate) fn with<T>(json: Json, may_skip: bool, read: impl FnOnce(Reader) -> T) -> T {
        let source = Source { json, may_skip, skipped: Cell::new(false) };
        read(Reader { node: &json.nodes[0], source: &source })
    }

    /// An exact copy. `Value::deserialize` gives some keys a meaning of their own.
    pub(crate) fn to_value(self) -> serde_json::Value {
        self.source.json.part(self.at()).to_value()
    }

    #[inline]
    fn at(self) -> usize {
        (ptr::from_ref(self.node).addr() - self.source.json.nodes.as_ptr().addr())
            / size_of::<Node>()
    }

    #[cold]
    fn blame(self, error: ReadError) -> ReadError {
        error.at(self.at())
    }

    /// A key that passed the check and that serde does not know is one that the schema and serde
    /// name differently. Its value would be lost.
    #[cold]
    fn refuse_skipped(self, fields: &[&str]) -> Outcome<()> {
        let json = self.source.json;
        match json.children(self.at()).find(|key| !fields.contains(&json.str(*key))) {
            Some(key) => Err(<ReadError as de::Error>::custom("this argument is not read").at(key)),
            None => Ok(()),
        }
    }

    #[inline]
    fn children(self, len: u32) -> Children<'a> {
        let nodes = &self.source.json.nodes[self.at() + 1..][..self.node.size() - 1];
        Children { nodes, len, source: self.source }
    }
}

type Outcome<T> = Result<T, ReadError>;

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = ReadError;

    #[inline]
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        match *self.node {
            Node::Null => visitor.visit_unit(),
            Node::Bool(value) => visitor.visit_bool(value),
            Node::Unsigned(value) => visitor.visit_u64(value),
            Node::Negative(value) => visitor.visit_i64(value),
            Node::Float(value) => visitor.visit_f64(value),
            Node::String(text) => visitor.visit_borrowed_str(text),
            Node::Array { len, .. } => {
                let mut items = self.children(len);
                let value = visitor.visit_seq(&mut items)?;
                if items.nodes.is_empty() {
                    Ok(value)
                } else {
                    Err(de::Error::custom("too many items"))
                }
            }
            Node::Object { len, .. } => visitor.visit_map(self.children(len)),
        }
    }

    #[inline]
    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        match self.node {
            Node::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Outcome<V::Value> {
        if name == RAW_TOKEN {
            return self
                .to_value()
                .deserialize_newtype_struct(name, visitor)
                .map_err(de::Error::custom);
        }
        visitor.visit_newtype_struct(self)
    }

    #[inline]
    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Outcome<V::Value> {
        match *self.node {
            Node::String(name) => visitor.visit_enum(BorrowedStrDeserializer::new(name)),
            Node::Object { len: 1, .. } => {
                visitor.visit_enum(MapAccessDeserializer::new(self.children(1)))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    #[inline]
    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Outcome<V::Value> {
        let Node::Object { len, .. } = *self.node else { return self.deserialize_any(visitor) };
        let value = visitor.visit_map(self.children(len));
        if self.source.skipped.get() {
            self.refuse_skipped(fields)?;
        }
        value
    }

    /// A tool with no arguments is called with `{}`.
    fn deserialize_unit_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Outcome<V::Value> {
        if self.at() == 0 { visitor.visit_unit() } else { self.deserialize_any(visitor) }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        self.source.skipped.set(!self.source.may_skip);
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool f32 f64 i8 i16 i32 i64 i128 u8 u16 u32 u64 u128
        char str string bytes byte_buf unit seq tuple tuple_struct map identifier
    }
}

struct Children<'a> {
    /// Those that are yet to be read.
    nodes: &'a [Node<'a>],
    len: u32,
    source: &'a Source<'a>,
}

impl<'a> Children<'a> {
    #[inline]
    fn next(&mut self) -> Option<Reader<'a>> {
        let node = self.nodes.first()?;
        self.nodes = &self.nodes[node.size()..];
        Some(Reader { node, source: self.source })
    }
}

impl<'a> de::SeqAccess<'a> for Children<'a> {
    type Error = ReadError;

    #[inline]
    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Outcome<Option<T::Value>> {
        let Some(item) = self.next() else { return Ok(None) };
        self.len -= 1;
        seed.deserialize(item).map(Some).map_err(|error| item.blame(error))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.len as usize)
    }
}

impl<'a> de::MapAccess<'a> for Children<'a> {
    type Error = ReadError;

    #[inline]
    fn next_key_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Outcome<Option<T::Value>> {
        let [node @ Node::String(key), rest @ ..] = self.nodes else { return Ok(None) };
        (self.nodes, self.len) = (rest, self.len - 1);
        let reader = Reader { node, source: self.source };
        seed.deserialize(Key(key)).map(Some).map_err(|error| reader.blame(error))
    }

    #[inline]
    fn next_value_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Outcome<T::Value> {
        let value = self.next().expect("a value follows its key");
        seed.deserialize(value).map_err(|error| value.blame(error))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.len as usize)
    }
}
