//! Writes a call in the form that the API takes back.

use std::any::type_name;

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::table::MAX_NAME_CHARACTERS;
use crate::call::{BLOCK_TYPE, ToolUse, block, invalid_json};
use crate::codec;
use crate::json::{Document, Json, kind};

impl Serialize for ToolUse {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.block();
        let members = json.children(0).map(|key| {
            let value = json.part(key + 1);
            let member = match json.str(key) {
                "name" => Member::Name(value.str(0)),
                "input" => Member::Input(value),
                _ => Member::AsItCame(value),
            };
            (json.str(key), member)
        });
        block::serialize(BLOCK_TYPE, members, serializer)
    }
}

/// The value of one key of the block.
enum Member<'a> {
    Name(&'a str),
    Input(Json<'a>),
    AsItCame(Json<'a>),
}

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Member::Name(name) => {
                let cut = name.char_indices().nth(MAX_NAME_CHARACTERS);
                serializer.serialize_str(cut.map_or(name, |(end, _)| &name[..end]))
            }
            Member::Input(input) => serialize_as_object(input, serializer),
            Member::AsItCame(value) => value.serialize(serializer),
        }
    }
}

/// Writes the object that the input is read as. One that is refused must not become `{}`, which a
/// tool with no required arguments would run once the call has been stored and read back.
fn serialize_as_object<S: Serializer>(input: Json, serializer: S) -> Result<S::Ok, S::Error> {
    if codec::is_nothing(input) {
        return Map::new().serialize(serializer);
    }
    if input.kind(0) == kind::STRING {
        return match Document::parse(input.str(0)) {
            Ok(spelt) if can_write::<S>(spelt.json()) => spelt.json().serialize(serializer),
            _ => invalid_json(input.str(0)).serialize(serializer),
        };
    }
    if can_write::<S>(input) {
        return input.serialize(serializer);
    }
    let text = serde_json::to_string(&input).map_err(Error::custom)?;
    invalid_json(&text).serialize(serializer)
}

/// Text keeps a repeated key, so such a call stays refused. A `Value` would keep only the last, and
/// the call would then run. `S::Ok` need not be `'static`, so it has a name and no `TypeId`.
fn can_write<S: Serializer>(input: Json) -> bool {
    let loses_a_key = || type_name::<S::Ok>() == type_name::<Value>() && input.has_repeated_key();
    input.kind(0) == kind::OBJECT && !loses_a_key()
}
