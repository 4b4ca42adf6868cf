//! Writes a call in the form that the API takes back.

use serde::{Serialize, Serializer};
use serde_json::Map;

use super::table::MAX_NAME_CHARACTERS;
use crate::call::{ToolUse, block, invalid_json};
use crate::codec;
use crate::json::{Document, Json, kind};

impl Serialize for ToolUse {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.block();
        let members = json.children(0).map(|key| {
            let value = json.part(key + 1);
            let member = match json.str(key) {
                "name" => Member::Name(value.str(0)),
                "input" if value.kind(0) != kind::OBJECT => Member::InputThatIsNoObject(value),
                _ => Member::AsItCame(value),
            };
            (json.str(key), member)
        });
        block::serialize("tool_use", members, serializer)
    }
}

/// The value of one key of the block.
enum Member<'a> {
    Name(&'a str),
    InputThatIsNoObject(Json<'a>),
    AsItCame(Json<'a>),
}

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Member::Name(name) => {
                let cut = name.char_indices().nth(MAX_NAME_CHARACTERS);
                serializer.serialize_str(cut.map_or(name, |(end, _)| &name[..end]))
            }
            Member::InputThatIsNoObject(input) => serialize_as_object(input, serializer),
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
    if input.kind(0) != kind::STRING {
        return invalid_json(&input.to_value().to_string()).serialize(serializer);
    }
    match Document::parse(input.str(0)) {
        Ok(spelt) if spelt.json().kind(0) == kind::OBJECT => spelt.json().serialize(serializer),
        _ => invalid_json(input.str(0)).serialize(serializer),
    }
}
