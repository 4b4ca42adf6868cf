//! The members of a call's envelope, in which a client's `None` may be written as `null`.

use serde::de::Error as _;
use serde_json::Error;

use crate::json::{Json, kind};

/// The value of `key`, unless it is missing or `null`.
pub(super) fn member<'a>(object: Json<'a>, key: &str) -> Option<Json<'a>> {
    if object.kind(0) != kind::OBJECT {
        return None;
    }
    let value = object.part(object.member(0, key)?);
    (value.kind(0) != kind::NULL).then_some(value)
}

pub(super) fn required<'a>(object: Json<'a>, key: &'static str) -> Result<Json<'a>, Error> {
    member(object, key).ok_or_else(|| Error::missing_field(key))
}

/// The arguments under `key`. Under another protocol's key they would pass for none.
pub(super) fn arguments<'a>(object: Json<'a>, key: &str) -> Result<Option<Json<'a>>, Error> {
    const KEYS: [&str; 4] = ["arguments", "args", "input", "parameters"];
    let arguments = member(object, key);
    match KEYS.iter().find(|other| arguments.is_none() && member(object, other).is_some()) {
        Some(other) => Err(Error::custom(format!("it has the key `{other}` in place of `{key}`"))),
        None => Ok(arguments),
    }
}

pub(super) fn string<'a>(object: Json<'a>, key: &str) -> Result<Option<&'a str>, Error> {
    match member(object, key) {
        Some(value) if value.kind(0) != kind::STRING => {
            Err(Error::custom(format!("`{key}` is not a string")))
        }
        value => Ok(value.map(|value| value.str(0))),
    }
}

pub(super) fn required_string<'a>(object: Json<'a>, key: &'static str) -> Result<&'a str, Error> {
    string(object, key)?.ok_or_else(|| Error::missing_field(key))
}

/// The `type` may be missing, as it is from the struct inside a client's tagged enum.
pub(super) fn check_type(object: Json, expected: &str) -> Result<(), Error> {
    if string(object, "type")?.is_some_and(|written| written != expected) {
        return Err(Error::custom(format!("its `type` is not \"{expected}\"")));
    }
    Ok(())
}
