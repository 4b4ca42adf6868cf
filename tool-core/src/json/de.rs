//! Deserializes a typed value from nodes, so that the text is parsed only once.

use std::fmt::{self, Display};

use serde::de::{self, DeserializeSeed, Deserializer, Visitor};
use serde::forward_to_deserialize_any;

use super::{Json, Node, kind};

/// The newtype name by which serde_json's `RawValue` asks for text.
const RAW_TOKEN: &str = "$serde_json::private::RawValue";

/// A refusal by the type's own `Deserialize`, and the innermost node that it was reading.
#[derive(Debug)]
pub struct ReadError(pub(crate) Box<(String, Option<usize>)>);

impl ReadError {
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

/// A deserializer for the value at one node.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    json: &'a Json<'a>,
    at: u32,
    /// Whether the value may be skipped unread.
    may_skip: bool,
    /// A key is a string that may stand for a number or a boolean.
    is_key: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(json: &'a Json<'a>, may_skip: bool) -> Self {
        Reader { json, at: 0, may_skip, is_key: false }
    }

    #[inline]
    fn read<T: DeserializeSeed<'a>>(self, at: usize, is_key: bool, seed: T) -> Read<T::Value> {
        seed.deserialize(Reader { at: at as u32, is_key, ..self }).map_err(|error| error.at(at))
    }

    #[inline]
    fn children(self) -> Children<'a> {
        let at = self.at as usize;
        Children { parent: self, next: at + 1, left: self.json.len(at) }
    }

    #[inline]
    fn scalar<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.is_key {
            let mut parser = serde_json::Deserializer::from_str(self.json.str(self.at as usize));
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
        match self.json.nodes[at] {
            Node::Null => visitor.visit_unit(),
            Node::Bool(value) => visitor.visit_bool(value),
            Node::Unsigned(value) => visitor.visit_u64(value),
            Node::Negative(value) => visitor.visit_i64(value),
            Node::Float(value) => visitor.visit_f64(value),
            Node::Borrowed(_) | Node::Stored { .. } => {
                visitor.visit_borrowed_str(self.json.str(at))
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
        match self.json.nodes[self.at as usize] {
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
            let value = self.json.part(self.at as usize).to_value();
            return value.deserialize_newtype_struct(name, visitor).map_err(de::Error::custom);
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
        match self.json.kind(at) {
            kind::STRING => {
                visitor.visit_enum(de::value::BorrowedStrDeserializer::new(self.json.str(at)))
            }
            kind::OBJECT if self.json.len(at) == 1 => {
                visitor.visit_enum(de::value::MapAccessDeserializer::new(self.children()))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    /// A key that passed the check and that serde still skips is one that the schema and serde
    /// name differently. Its value would be lost.
    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if !self.may_skip {
            return Err(de::Error::custom("the tool does not read this argument"));
        }
        visitor.visit_unit()
    }

    forward_to_scalar! {
        deserialize_bool deserialize_f32 deserialize_f64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        char str string bytes byte_buf unit unit_struct seq tuple tuple_struct map struct identifier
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
        self.next = self.parent.json.after(at);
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
