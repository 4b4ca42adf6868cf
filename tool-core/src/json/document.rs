//! Fills a node list from any serde deserializer.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Json, MAX_BYTES, MAX_DEPTH, Node, Number};

/// How serde_json hands over a number when some crate has turned on `arbitrary_precision`.
const NUMBER_TOKEN: &str = "$serde_json::private::Number";

/// A JSON value that owns its nodes, and the strings that it could not borrow.
#[derive(Clone, Debug, Default)]
pub(crate) struct Document<'a> {
    pub(super) nodes: Vec<Node<'a>>,
    pub(super) text: String,
}

#[derive(Debug)]
pub(crate) enum ParseError {
    TooLarge,
    TooDeep,
    Syntax(serde_json::Error),
}

impl<'a> Document<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, ParseError> {
        if text.len() > MAX_BYTES {
            return Err(ParseError::TooLarge);
        }
        let mut parser = serde_json::Deserializer::from_str(text);
        // Its own limit is one level short of ours.
        parser.disable_recursion_limit();
        let mut builder = Builder::new(Borrow, (text.len() / 8).clamp(16, 4096));
        let outcome = builder.deserialize(&mut parser).and_then(|()| parser.end());
        builder.finish(outcome)
    }

    pub(crate) fn of(value: &'a serde_json::Value) -> Result<Self, ParseError> {
        let mut builder = Builder::new(Borrow, 32);
        let outcome = builder.deserialize(value);
        builder.finish(outcome)
    }

    pub(crate) fn json(&self) -> Json<'_> {
        Json { nodes: &self.nodes, text: &self.text }
    }
}

impl<'de> de::Deserialize<'de> for Document<'static> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut builder = Builder::new(Own, 32);
        builder.document.text.reserve(256);
        builder.deserialize(deserializer)?;
        Ok(builder.document)
    }
}

/// What becomes of a string that the deserializer lends.
trait Strings<'de, 'a> {
    /// An owned document holds a whole content block, one level around the input. It is the
    /// call that gets refused for its size, not the response that brought it.
    const LIMITS: (usize, usize);

    fn keep(text: &'de str) -> Option<&'a str>;
}

struct Borrow;
struct Own;

impl<'a> Strings<'a, 'a> for Borrow {
    const LIMITS: (usize, usize) = (MAX_BYTES, MAX_DEPTH);

    fn keep(text: &'a str) -> Option<&'a str> {
        Some(text)
    }
}

impl Strings<'_, 'static> for Own {
    const LIMITS: (usize, usize) = (u32::MAX as usize, 2 * MAX_DEPTH);

    fn keep(_: &str) -> Option<&'static str> {
        None
    }
}

struct Builder<'a, S> {
    document: Document<'a>,
    depth: usize,
    /// The bytes of all strings. With the node count, no text of this value is shorter.
    string_bytes: usize,
    refusal: Option<ParseError>,
    _strings: S,
}

impl<'de, 'a, S: Strings<'de, 'a>> Builder<'a, S> {
    fn new(_strings: S, nodes: usize) -> Self {
        let document = Document { nodes: Vec::with_capacity(nodes), text: String::new() };
        Builder { document, depth: 0, string_bytes: 0, refusal: None, _strings }
    }

    fn finish(self, outcome: serde_json::Result<()>) -> Result<Document<'a>, ParseError> {
        match outcome {
            Ok(()) => Ok(self.document),
            Err(error) => Err(self.refusal.unwrap_or(ParseError::Syntax(error))),
        }
    }

    #[inline]
    fn push<E: de::Error>(&mut self, node: Node<'a>) -> Result<(), E> {
        if self.document.nodes.len() + self.string_bytes > S::LIMITS.0 {
            return Err(self.refuse(ParseError::TooLarge));
        }
        self.document.nodes.push(node);
        Ok(())
    }

    #[cold]
    fn refuse<E: de::Error>(&mut self, refusal: ParseError) -> E {
        self.refusal = Some(refusal);
        E::custom("the value is too large or too deeply nested")
    }

    #[inline]
    fn open<E: de::Error>(&mut self) -> Result<usize, E> {
        self.depth += 1;
        if self.depth > S::LIMITS.1 {
            return Err(self.refuse(ParseError::TooDeep));
        }
        self.push(Node::Null)?;
        Ok(self.document.nodes.len() - 1)
    }

    #[inline]
    fn close(&mut self, at: usize) -> u32 {
        self.depth -= 1;
        (self.document.nodes.len() - at) as u32
    }

    #[cold]
    fn unwrap_number<E: de::Error>(&mut self, at: usize) -> Result<(), E> {
        match self.document.json().str(at + 2).parse() {
            Ok(number) if wraps_numbers() => {
                self.document.nodes.truncate(at);
                self.visit_f64(number)
            }
            _ => Ok(()),
        }
    }

    /// A wrapped number looks like one more level, and is none.
    #[cold]
    fn number_or<A: MapAccess<'de>>(
        &mut self,
        mut map: A,
        error: A::Error,
    ) -> Result<(), A::Error> {
        if !wraps_numbers() || map.next_key::<String>()?.as_deref() != Some(NUMBER_TOKEN) {
            return Err(error);
        }
        (self.depth, self.refusal) = (self.depth - 1, None);
        self.visit_f64(map.next_value::<String>()?.parse().map_err(de::Error::custom)?)
    }
}

/// Whether `arbitrary_precision` is on. Without it, [`NUMBER_TOKEN`] is a key like any other.
fn wraps_numbers() -> bool {
    serde_json::Number::from_u128(u128::MAX).is_some()
}

impl<'de, 'a, S: Strings<'de, 'a>> DeserializeSeed<'de> for &mut Builder<'a, S> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, 'a, S: Strings<'de, 'a>> Visitor<'de> for &mut Builder<'a, S> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.push(Node::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.push(Node::Null)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.push(Node::Bool(value))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.push(Node::Unsigned(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.push(u64::try_from(value).map_or(Node::Negative(value), Node::Unsigned))
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<(), E> {
        self.push(u64::try_from(value).map_or(Node::Float(value as f64), Node::Unsigned))
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<(), E> {
        self.push(Node::of(Number::Integer(value)))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        if !value.is_finite() {
            return Err(E::custom("number out of range"));
        }
        self.push(Node::Float(value))
    }

    #[inline]
    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        self.string_bytes += value.len();
        let start = self.document.text.len() as u32;
        self.push(Node::Stored { start, len: value.len() as u32 })?;
        self.document.text.push_str(value);
        Ok(())
    }

    #[inline]
    fn visit_borrowed_str<E: de::Error>(self, value: &'de str) -> Result<(), E> {
        let Some(kept) = S::keep(value) else { return self.visit_str(value) };
        self.string_bytes += value.len();
        self.push(Node::Borrowed(kept))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (at, mut len) = (self.open()?, 0);
        while items.next_element_seed(&mut *self)?.is_some() {
            len += 1;
        }
        self.document.nodes[at] = Node::Array { len, size: self.close(at) };
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let (at, mut len) = match self.open() {
            Ok(at) => (at, 0),
            Err(error) => return self.number_or(members, error),
        };
        while members.next_key_seed(&mut *self)?.is_some() {
            members.next_value_seed(&mut *self)?;
            len += 1;
        }
        self.document.nodes[at] = Node::Object { len, size: self.close(at) };
        if len == 1 && self.document.json().str(at + 1) == NUMBER_TOKEN {
            return self.unwrap_number(at);
        }
        Ok(())
    }
}
