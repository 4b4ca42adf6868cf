//! Fills a document from any `Serialize`, with no text or `Value` between.

use serde::Deserialize;
use serde::ser::{self, Error as _, Serialize, Serializer};
use serde_json::Error;

use super::{Document, MAX_DEPTH, Node, Number};

/// serde_json writes a `RawValue`, and a number under `arbitrary_precision`, as a struct whose name
/// starts with this and whose one field is JSON text.
const TEXT_STRUCT_PREFIX: &str = "$serde_json::private::";

impl Document<'static> {
    /// The JSON that serde_json would write for `value`. A repeated key is kept, and a float that
    /// is not finite is an error where serde_json writes `null`.
    #[inline]
    pub(crate) fn from_serialize(value: &(impl Serialize + ?Sized)) -> Result<Self, Error> {
        let mut writer = Writer { document: Document::with_capacity(32), depth: 0 };
        value.serialize(&mut writer)?;
        if u32::try_from(writer.document.nodes.len()).is_err() {
            return Err(Error::custom("the value is too large"));
        }
        Ok(writer.document)
    }
}

struct Writer {
    document: Document<'static>,
    /// How many arrays and objects are open.
    depth: usize,
}

/// An array or an object that is being written.
struct Container<'w> {
    writer: &'w mut Writer,
    node: usize,
    len: usize,
    form: Form,
    /// The `{"Variant": ...}` around it, whose node and key come just before its own.
    is_in_variant: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Array,
    Object,
    /// See [`TEXT_STRUCT_PREFIX`].
    Text,
}

impl Writer {
    #[inline]
    fn push(&mut self, node: Node<'static>) -> Result<(), Error> {
        self.document.nodes.push(node);
        Ok(())
    }

    #[inline]
    fn open(&mut self, form: Form) -> Result<Container<'_>, Error> {
        self.depth += 1;
        // Twice the limit, so that it is the call which is refused for its depth, and not the block.
        if self.depth > 2 * MAX_DEPTH {
            return Err(Error::custom("the value is too deeply nested"));
        }
        self.document.depth = self.document.depth.max(self.depth);
        let node = self.document.open();
        Ok(Container { writer: self, node, len: 0, form, is_in_variant: false })
    }

    fn open_variant(&mut self, variant: &'static str, form: Form) -> Result<Container<'_>, Error> {
        self.open(Form::Object)?;
        self.push(Node::String(variant))?;
        Ok(Container { is_in_variant: true, ..self.open(form)? })
    }

    #[inline]
    fn close(&mut self, node: usize, form: Form, len: usize) {
        match form {
            Form::Array => self.document.close_array(node, len),
            Form::Object | Form::Text => self.document.close_object(node, len),
        }
        self.depth -= 1;
    }

    #[cold]
    fn push_json_text(&mut self, text: &str) -> Result<(), Error> {
        let mut parser = serde_json::Deserializer::from_str(text);
        // The document has a limit of its own.
        parser.disable_recursion_limit();
        let parsed = Document::deserialize(&mut parser)?;
        self.document.depth = self.document.depth.max(self.depth + parsed.depth);
        self.document.push(parsed.json());
        Ok(())
    }

    /// Makes a string of the key at `node`, as serde_json does for a `BTreeMap<u32, _>`.
    #[cold]
    fn quote_key(&mut self, node: usize) -> Result<(), Error> {
        let key = self.document.json().part(node).to_value();
        if !key.is_number() && !key.is_boolean() {
            return Err(Error::custom("a key must be a string"));
        }
        self.document.nodes.truncate(node);
        self.serialize_str(&key.to_string())
    }
}

macro_rules! integers {
    ($($method:ident($integer:ty))*) => {$(
        #[inline]
        fn $method(self, value: $integer) -> Result<(), Error> {
            self.push(Node::of(Number::Integer(value.into())))
        }
    )*};
}

impl<'w> Serializer for &'w mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Container<'w>;
    type SerializeTuple = Container<'w>;
    type SerializeTupleStruct = Container<'w>;
    type SerializeTupleVariant = Container<'w>;
    type SerializeMap = Container<'w>;
    type SerializeStruct = Container<'w>;
    type SerializeStructVariant = Container<'w>;

    integers! {
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
    }

    fn serialize_i128(self, value: i128) -> Result<(), Error> {
        self.push_json_text(&value.to_string())
    }

    fn serialize_u128(self, value: u128) -> Result<(), Error> {
        self.push_json_text(&value.to_string())
    }

    /// By its shortest digits, as `0.1f32` widens to 0.10000000149011612.
    fn serialize_f32(self, value: f32) -> Result<(), Error> {
        self.serialize_f64(value.to_string().parse().map_err(Error::custom)?)
    }

    #[inline]
    fn serialize_f64(self, value: f64) -> Result<(), Error> {
        if !value.is_finite() {
            return Err(Error::custom("number out of range"));
        }
        self.push(Node::Float(value))
    }

    #[inline]
    fn serialize_bool(self, value: bool) -> Result<(), Error> {
        self.push(Node::Bool(value))
    }

    fn serialize_char(self, value: char) -> Result<(), Error> {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    #[inline]
    fn serialize_str(self, value: &str) -> Result<(), Error> {
        self.document.push_copy(value);
        Ok(())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<(), Error> {
        self.collect_seq(bytes)
    }

    #[inline]
    fn serialize_unit(self) -> Result<(), Error> {
        self.push(Node::Null)
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result<(), Error> {
        self.serialize_unit()
    }

    fn serialize_unit_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
    ) -> Result<(), Error> {
        self.push(Node::String(variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result<(), Error> {
        self.collect_map([(variant, value)])
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Container<'w>, Error> {
        self.open(Form::Array)
    }

    fn serialize_tuple(self, _: usize) -> Result<Container<'w>, Error> {
        self.open(Form::Array)
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Container<'w>, Error> {
        self.open(Form::Array)
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Container<'w>, Error> {
        self.open_variant(variant, Form::Array)
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Container<'w>, Error> {
        self.open(Form::Object)
    }

    #[inline]
    fn serialize_struct(self, name: &'static str, _: usize) -> Result<Container<'w>, Error> {
        self.open(if name.starts_with(TEXT_STRUCT_PREFIX) { Form::Text } else { Form::Object })
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Container<'w>, Error> {
        self.open_variant(variant, Form::Object)
    }
}

impl Container<'_> {
    #[inline]
    fn push(&mut self, value: &(impl Serialize + ?Sized)) -> Result<(), Error> {
        self.len += 1;
        value.serialize(&mut *self.writer)
    }

    #[inline]
    fn close(self) -> Result<(), Error> {
        let Container { writer, node, len, form, is_in_variant } = self;
        writer.close(node, form, len);
        if is_in_variant {
            writer.close(node - 2, Form::Object, 1);
        }
        if form == Form::Text && len == 1 {
            let text = writer.document.json().str(node + 2).to_owned();
            writer.document.nodes.truncate(node);
            writer.push_json_text(&text)?;
        }
        Ok(())
    }
}

impl ser::SerializeMap for Container<'_> {
    type Ok = ();
    type Error = Error;

    #[inline]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        let node = self.writer.document.nodes.len();
        key.serialize(&mut *self.writer)?;
        match self.writer.document.nodes[node] {
            Node::String(_) => Ok(()),
            _ => self.writer.quote_key(node),
        }
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.push(value)
    }

    #[inline]
    fn end(self) -> Result<(), Error> {
        self.close()
    }
}

/// serde has a trait for each kind of sequence and struct. `$key` is the name of a struct's field.
macro_rules! containers {
    ($($trait:ident::$method:ident($($key:ident)?))*) => {$(
        impl ser::$trait for Container<'_> {
            type Ok = ();
            type Error = Error;

            #[inline]
            fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($key: &'static str,)?
                value: &T,
            ) -> Result<(), Error> {
                $(self.writer.push(Node::String($key))?;)?
                self.push(value)
            }

            #[inline]
            fn end(self) -> Result<(), Error> {
                self.close()
            }
        }
    )*};
}

containers! {
    SerializeSeq::serialize_element()
    SerializeTuple::serialize_element()
    SerializeTupleStruct::serialize_field()
    SerializeTupleVariant::serialize_field()
    SerializeStruct::serialize_field(key)
    SerializeStructVariant::serialize_field(key)
}
