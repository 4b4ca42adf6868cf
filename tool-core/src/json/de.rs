//! Deserializes a typed value from nodes, so that the text is parsed only once.

use std::cell::Cell;
use std::fmt::{self, Display};

use serde::de::{self, DeserializeSeed, Deserializer, Visitor};
use serde::forward_to_deserialize_any;

use super::{Json, Node, kind};

/// The newtype name by which serde_json's `RawValue` asks for text.
const RAW_TOKEN: &str = "$serde_json::private::RawValue";

/// A refusal by the type's own `Deserialize`, and the innermost node that it was reading.
#[derive(Debug)]
pub struct ReadError(Box<(String, Option<usize>)>);

impl ReadError {
    pub(crate) fn node(&self) -> usize {
        self.0.1.unwrap_or(0)
    }

    #[cold]
    fn at(mut self, node: usize) -> Self {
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

/// A deserializer for the value at one node.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    source: &'a Source<'a>,
    at: u32,
    /// A key is a string that may stand for a number or a boolean.
    is_key: bool,
}

impl<'a> Reader<'a> {
    #[inline]
    pub(crate) fn with<T>(json: Json, may_skip: bool, read: impl FnOnce(Reader) -> T) -> T {
        let source = Source { json, may_skip, skipped: Cell::new(false) };
        read(Reader { source: &source, at: 0, is_key: false })
    }

    /// An exact copy. `Value::deserialize` gives some keys a meaning of their own.
    pub(crate) fn to_value(self) -> serde_json::Value {
        self.source.json.part(self.at as usize).to_value()
    }

    /// A key that passed the check and that serde does not know is one that the schema and serde
    /// name differently. Its value would be lost.
    #[cold]
    fn refuse_skipped(self, fields: &[&str]) -> Read<()> {
        let json = self.source.json;
        match json.children(self.at as usize).find(|key| !fields.contains(&json.str(*key))) {
            Some(key) => Err(<ReadError as de::Error>::custom("this argument is not read").at(key)),
            None => Ok(()),
        }
    }

    #[inline]
    fn read<T: DeserializeSeed<'a>>(self, at: usize, is_key: bool, seed: T) -> Read<T::Value> {
        seed.deserialize(Reader { at: at as u32, is_key, ..self }).map_err(|error| error.at(at))
    }

    #[inline]
    fn children(self) -> Children<'a> {
        let at = self.at as usize;
        Children { parent: self, next: at + 1, left: self.source.json.len(at) }
    }

    #[inline]
    fn scalar<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.is_key {
            let mut parser =
                serde_json::Deserializer::from_str(self.source.json.str(self.at as usize));
            return parser.deserialize_any(visitor).map_err(de::Error::custom);
        }
        self.deserialize_any(visitor)
    }
}

type Read<T> = Result<T, ReadError>;

macro_rules! forward_to_scalar {
    ($($method:ident)*) => {$(
        #[inline]
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
            self.scalar(visitor)
        }
    )*};
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = ReadError;

    #[inline]
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let at = self.at as usize;
        match self.source.json.nodes[at] {
            Node::Null => visitor.visit_unit(),
            Node::Bool(value) => visitor.visit_bool(value),
            Node::Unsigned(value) => visitor.visit_u64(value),
            Node::Negative(value) => visitor.visit_i64(value),
            Node::Float(value) => visitor.visit_f64(value),
            Node::Borrowed(_) | Node::Stored { .. } => {
                visitor.visit_borrowed_str(self.source.json.str(at))
            }
            Node::Array { .. } => {
                let mut items = self.children();
                let value = visitor.visit_seq(&mut items)?;
                if items.left > 0 { Err(de::Error::custom("too many items")) } else { Ok(value) }
            }
            Node::Object { .. } => visitor.visit_map(self.children()),
        }
    }

    #[inline]
    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self.source.json.nodes[self.at as usize] {
            Node::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Read<V::Value> {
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
    ) -> Read<V::Value> {
        let at = self.at as usize;
        match self.source.json.kind(at) {
            kind::STRING => visitor
                .visit_enum(de::value::BorrowedStrDeserializer::new(self.source.json.str(at))),
            kind::OBJECT if self.source.json.len(at) == 1 => {
                visitor.visit_enum(de::value::MapAccessDeserializer::new(self.children()))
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
    ) -> Read<V::Value> {
        if self.source.json.kind(self.at as usize) != kind::OBJECT {
            return self.deserialize_any(visitor);
        }
        let value = visitor.visit_map(self.children());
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
    ) -> Read<V::Value> {
        if self.at == 0 { visitor.visit_unit() } else { self.deserialize_any(visitor) }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        self.source.skipped.set(!self.source.may_skip);
        visitor.visit_unit()
    }

    forward_to_scalar! {
        deserialize_bool deserialize_f32 deserialize_f64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        char str string bytes byte_buf unit seq tuple tuple_struct map identifier
    }
}

struct Children<'a> {
    parent: Reader<'a>,
    next: usize,
    left: usize,
}

impl<'a> Children<'a> {
    #[inline]
    fn read<T: DeserializeSeed<'a>>(&mut self, is_key: bool, seed: T) -> Read<T::Value> {
        let at = self.next;
        self.next = self.parent.source.json.after(at);
        self.parent.read(at, is_key, seed)
    }

    #[inline]
    fn start<T: DeserializeSeed<'a>>(&mut self, is_key: bool, seed: T) -> Read<Option<T::Value>> {
        if self.left == 0 {
            return Ok(None);
        }
        self.left -= 1;
        self.read(is_key, seed).map(Some)
    }
}

impl<'a> de::SeqAccess<'a> for Children<'a> {
    type Error = ReadError;

    #[inline]
    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.start(false, seed)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.left)
    }
}

impl<'a> de::MapAccess<'a> for Children<'a> {
    type Error = ReadError;

    #[inline]
    fn next_key_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.start(true, seed)
    }

    #[inline]
    fn next_value_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Read<T::Value> {
        self.read(false, seed)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.left)
    }
}
