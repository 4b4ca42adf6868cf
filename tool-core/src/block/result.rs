use std::fmt::Display;

use serde::de::{Deserialize, Deserializer, Error};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::ToolUse;
use crate::Ttl;

/// A `tool_result` block: the answer to one call.
///
/// It is made from the call, so it repeats the id and the toolset as the API requires.
///
/// ```
/// # use serde_json::json;
/// # use tool_core::{ToolResult, ToolUse};
/// let call: ToolUse = serde_json::from_value(json!({"id": "toolu_1", "name": "ping", "input": {}}))?;
/// assert_eq!(
///     json!(ToolResult::text(&call, "pong")),
///     json!({"type": "tool_result", "tool_use_id": "toolu_1", "content": "pong"}),
/// );
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ToolResult {
    block: Map<String, Value>,
}

/// One part of a [`ToolResult`] that mixes text and images.
///
/// ```
/// # use tool_core::{Content, ImageType, ToolResult, ToolUse};
/// # let call: ToolUse = serde_json::from_str(r#"{"id": "toolu_1", "name": "plot", "input": {}}"#)?;
/// # let base64 = String::from("iVBORw0KGgo=");
/// let parts = [Content::Text("Sales by month".into()), Content::Image(ImageType::Png, base64)];
/// assert!(!ToolResult::content(&call, parts).is_error());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// Text.
    Text(String),
    /// An image, and its bytes in Base64.
    Image(ImageType, String),
    /// An image that the API fetches.
    ImageUrl(String),
}

/// The image formats that the API reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageType {
    /// `image/png`
    Png,
    /// `image/jpeg`
    Jpeg,
    /// `image/gif`
    Gif,
    /// `image/webp`
    Webp,
}

impl ToolResult {
    /// A result that is text.
    pub fn text(call: &ToolUse, text: impl Into<String>) -> Self {
        ToolResult::new(call, text.into().into())
    }

    /// A result that is `value` as JSON text, or an error result if `value` does not serialize.
    pub fn json(call: &ToolUse, value: &(impl Serialize + ?Sized)) -> Self {
        match serde_json::to_string(value) {
            Ok(text) => ToolResult::text(call, text),
            Err(error) => ToolResult::error(call, format!("the result is not JSON: {error}")),
        }
    }

    /// A result of text and images. Blank text is left out.
    ///
    /// What the API would refuse gives an error result instead: an image that is not in Base64,
    /// or any image for a call that code execution made.
    pub fn content(call: &ToolUse, parts: impl IntoIterator<Item = Content>) -> Self {
        let parts = parts.into_iter().filter(|part| !part.is_blank());
        let Some(blocks) = parts.map(Content::into_block).collect::<Option<Vec<_>>>() else {
            return ToolResult::error(call, "the tool's image is not in Base64");
        };
        if call.is_programmatic() && blocks.iter().any(|block| block["type"] != "text") {
            return ToolResult::error(call, "the result has an image; call the tool directly");
        }
        ToolResult::new(call, if blocks.is_empty() { "".into() } else { blocks.into() })
    }

    /// An error result, from a [`CallError`](crate::CallError) or anything else that displays.
    pub fn error(call: &ToolUse, error: impl Display) -> Self {
        let text = error.to_string();
        // The API refuses an empty error.
        let mut result =
            ToolResult::text(call, if text.trim().is_empty() { "the tool failed" } else { &text });
        result.block.insert("is_error".into(), true.into());
        result
    }

    /// Puts a cache breakpoint after this block.
    #[must_use]
    pub fn cached(mut self, ttl: Ttl) -> Self {
        self.block.insert("cache_control".into(), ttl.cache_control());
        self
    }

    /// The id of the call that this answers.
    pub fn tool_use_id(&self) -> &str {
        self.block["tool_use_id"].as_str().unwrap_or_default()
    }

    /// Whether this is an error result.
    pub fn is_error(&self) -> bool {
        self.block.get("is_error").is_some_and(|it| *it == true)
    }

    fn new(call: &ToolUse, content: Value) -> Self {
        let mut block = Map::from_iter([("tool_use_id".into(), call.id().into())]);
        block.extend(call.toolset_name().map(|name| ("toolset_name".into(), name.into())));
        block.insert("content".into(), content);
        ToolResult { block }
    }
}

impl Content {
    fn is_blank(&self) -> bool {
        matches!(self, Content::Text(text) if text.trim().is_empty())
    }

    /// `None` for an image that is not in Base64.
    fn into_block(self) -> Option<Value> {
        let source = match self {
            Content::Text(text) => return Some(json!({"type": "text", "text": text})),
            Content::ImageUrl(url) => json!({"type": "url", "url": url}),
            Content::Image(format, mut data) => {
                // Many encoders wrap their lines.
                data.retain(|it| !it.is_ascii_whitespace());
                if !is_base64(&data) {
                    return None;
                }
                let media_type = match format {
                    ImageType::Png => "image/png",
                    ImageType::Jpeg => "image/jpeg",
                    ImageType::Gif => "image/gif",
                    ImageType::Webp => "image/webp",
                };
                json!({"type": "base64", "media_type": media_type, "data": data})
            }
        };
        Some(json!({"type": "image", "source": source}))
    }
}

fn is_base64(data: &str) -> bool {
    let digits = data.strip_suffix("==").or(data.strip_suffix('=')).unwrap_or(data);
    !data.is_empty()
        && data.len().is_multiple_of(4)
        && digits.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/'))
}

impl Serialize for ToolResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let members = self.block.iter().map(|(key, value)| (key.as_str(), value));
        super::serialize("tool_result", members, serializer)
    }
}

/// Reads a stored result back whole, with any keys and content that this crate does not know.
impl<'de> Deserialize<'de> for ToolResult {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut block = Map::deserialize(deserializer)?;
        if block.shift_remove("type").is_some_and(|kind| kind != "tool_result") {
            return Err(Error::custom("expected a block of the type `tool_result`"));
        }
        if !block.get("tool_use_id").is_some_and(Value::is_string) {
            return Err(Error::missing_field("tool_use_id"));
        }
        Ok(ToolResult { block })
    }
}
