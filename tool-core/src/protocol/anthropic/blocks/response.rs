//! Reads a response's blocks one by one, so that an unreadable input fails only its own call.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::call::{BLOCK_TYPE, ToolUse};

/// One block of a response's `content`.
///
/// serde_json refuses a whole text for one `"\ud83d"`, one `1e999` or one value that is too deep.
/// This type reads each call's input apart from the rest, so that only that call gets an error.
/// Deserialize it straight from the response's text with serde_json, and not inside a tagged enum
/// or a flattened field, for which serde parses the text first.
///
/// ```
/// use tool_core::ResponseBlock;
///
/// #[derive(serde::Deserialize)]
/// struct Response {
///     content: Vec<ResponseBlock>,
/// }
///
/// let response: Response = serde_json::from_str(r#"{"content": [
///     {"type": "text", "text": "I will add them."},
///     {"type": "tool_use", "id": "toolu_1", "name": "add", "input": {"terms": [1e999, 1]}}
/// ]}"#)?;
/// assert_eq!(response.content.iter().filter_map(ResponseBlock::as_tool_use).count(), 1);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug)]
pub enum ResponseBlock {
    /// A call that the program must answer.
    ToolUse(ToolUse),
    /// Any other block as its JSON text, which goes back unchanged.
    Other(Box<RawValue>),
}

impl ResponseBlock {
    /// The call, if this block is one.
    pub fn as_tool_use(&self) -> Option<&ToolUse> {
        match self {
            ResponseBlock::ToolUse(call) => Some(call),
            ResponseBlock::Other(_) => None,
        }
    }

    fn from_text(block: Box<RawValue>) -> Result<ResponseBlock, serde_json::Error> {
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(block.get())?;
        let block_type = members.get("type").ok_or_else(|| Error::missing_field("type"))?;
        if serde_json::from_str::<String>(block_type.get())? != BLOCK_TYPE {
            return Ok(ResponseBlock::Other(block));
        }
        serde_json::from_str(block.get())
            .or_else(|_| read_input_apart(members))
            .map(ResponseBlock::ToolUse)
    }
}

/// Reads a call in which serde_json refuses something that the model wrote.
fn read_input_apart(members: BTreeMap<String, &RawValue>) -> Result<ToolUse, serde_json::Error> {
    let input = *members.get("input").ok_or_else(|| Error::missing_field("input"))?;
    let name = members.get("name").ok_or_else(|| Error::missing_field("name"))?.get();
    // A name such as "a\ud83d" is kept as it was spelt, which is the name of no tool.
    let name = to_raw_value(&serde_json::from_str(name).unwrap_or_else(|_| name.to_owned()))?;
    let mut readable = members;
    readable.insert("name".into(), &name);
    readable.insert("input".into(), RawValue::NULL);
    let call: ToolUse = serde_json::from_str(&serde_json::to_string(&readable)?)?;
    Ok(call.with_input_text(input.get()))
}

impl<'de> Deserialize<'de> for ResponseBlock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ResponseBlock::from_text(Box::deserialize(deserializer)?).map_err(Error::custom)
    }
}

impl Serialize for ResponseBlock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            ResponseBlock::ToolUse(call) => call.serialize(serializer),
            ResponseBlock::Other(block) => block.serialize(serializer),
        }
    }
}
