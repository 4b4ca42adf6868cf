//! Fields that serde cannot read as the schema describes them.

use crate::json::kind;
use crate::shape::{Object, Rest, Shape};
use crate::text::Text;

/// For a field that has no key of its own.
pub const fn check_not_endless(shape: &Shape) -> Result<(), Text> {
    if !shape.is_endless() {
        return Ok(());
    }
    Err(Text::of(&[
        "this leads to types that hold each other with no key or list between, so reading it ",
        "could never end; put one of them in a named field that is not flattened",
    ]))
}

/// For a field that the schema skips and serde reads with no default.
pub const fn check_hidden_field(shape: &Shape) -> Result<(), Text> {
    if shape.is_optional() {
        return Ok(());
    }
    Err(Text::of(&[
        "serde requires this field although the schema skips it, so every call would fail; ",
        "add `#[serde(default)]`",
    ]))
}

/// For a field that has `deserialize_with` and no default.
pub const fn check_custom_option(shape: &Shape) -> Result<(), Text> {
    if !shape.is_optional() {
        return Ok(());
    }
    Err(Text::of(&[
        "with a custom deserializer, serde requires this `Option` although the schema makes it ",
        "optional; add `#[serde(default)]`",
    ]))
}

/// For a field that is or holds a map. It stops at named types, which get their own check.
pub const fn check_map_keys(shape: &Shape) -> Result<(), Text> {
    match shape {
        Shape::Optional(inner) | Shape::Array(inner) => check_map_keys(inner),
        Shape::Object(Object { rest: Rest::Entry(keys, values), .. }) => {
            if keys.is_endless() || keys.kinds() & !(kind::ARRAY | kind::OBJECT) != 0 {
                return check_map_keys(values);
            }
            Err(Text::of(&[
                "a JSON key is a string, so this map could hold nothing; ",
                "use a list of structs with a key and a value",
            ]))
        }
        _ => Ok(()),
    }
}

/// `check_can_be_buffered` for a field and the containers in it.
pub const fn check_buffered_field(shape: &Shape) -> Result<(), Text> {
    const_try!(check_can_be_buffered(shape));
    match shape {
        Shape::Optional(inner)
        | Shape::Array(inner)
        | Shape::Object(Object { rest: Rest::Entry(_, inner), .. }) => check_buffered_field(inner),
        _ => Ok(()),
    }
}

/// For a value that serde reads from a copy of its own, which knows fewer types than JSON does.
pub(crate) const fn check_can_be_buffered(shape: &Shape) -> Result<(), Text> {
    match shape {
        Shape::Integer { is_128_bit: true, .. } => Err(Text::of(&[
            "serde reads no 128-bit integer under `flatten`, `tag` or `untagged`, so every ",
            "value of this would be refused; use `u64` or `i64`",
        ])),
        Shape::Object(Object { rest: Rest::Entry(keys, _), .. })
            if !keys.is_endless()
                && !keys.is_claimed()
                && matches!(keys.core(), Shape::Integer { .. } | Shape::Bool) =>
        {
            Err(Text::of(&[
                "serde reads only string keys under `flatten`, `tag` or `untagged`, so every ",
                "entry of this map would be refused; use `String` keys, or a list of structs",
            ]))
        }
        _ => Ok(()),
    }
}
