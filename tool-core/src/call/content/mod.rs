//! What a [`ToolResult`](crate::ToolResult) can hold beside text and images.

mod browser;
mod document;
mod image;
mod read;
mod write;

pub use browser::{BrowserState, StateChange, Tab};
pub use document::{Document, DocumentSource, SearchResult};
pub use image::ImageType;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

/// One part of a [`ToolResult`](crate::ToolResult).
///
/// ```
/// # use tool_core::{Content, ToolResult, ToolUse};
/// # let call = ToolUse::new("toolu_1", "plot", serde_json::json!({}));
/// # let png = b"\x89PNG\r\n\x1a\n";
/// let parts = [Content::from("Sales by month"), Content::image(png)];
/// assert!(!ToolResult::content(&call, parts).is_error());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// Text.
    Text(String),
    /// An image, and its bytes in Base64. The type that is sent is the one that the bytes have.
    Image(ImageType, String),
    /// An image that the API fetches.
    ImageUrl(String),
    /// An image by its id in the Files API.
    ImageFile(String),
    /// A PDF or a text that the model can cite.
    Document(Document),
    /// One hit of a search. It shares a result only with other hits.
    SearchResult(SearchResult),
    /// A tool that a search has found. It shares a result only with other references.
    ToolReference(ToolReference),
    /// The browser's tabs, for a member of the browser toolset.
    BrowserState(BrowserState),
    /// A block as JSON, for a type or an option that this crate does not know. Only its place in
    /// the result is checked.
    Other(Value),
}

/// The name of a declared tool, from [`ToolResult::tool_references`](crate::ToolResult::tool_references).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToolReference {
    pub(crate) name: String,
}

/// A handler's value that [`ToolResult::new`](crate::ToolResult::new) sends as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Json<T>(pub T);

impl Content {
    /// An image from the bytes of its file. Bytes that are not PNG, JPEG, GIF or WebP give an
    /// error result.
    pub fn image(bytes: impl AsRef<[u8]>) -> Content {
        let bytes = bytes.as_ref();
        // The type is read again when the result is made, where there is a way to refuse it.
        let image_type = ImageType::of(bytes).unwrap_or(ImageType::Png);
        Content::Image(image_type, BASE64_STANDARD.encode(bytes))
    }
}

impl ToolReference {
    /// The tool's name.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Content::Text(text)
    }
}

impl From<&str> for Content {
    fn from(text: &str) -> Self {
        Content::Text(text.into())
    }
}

impl From<Document> for Content {
    fn from(document: Document) -> Self {
        Content::Document(document)
    }
}

impl From<SearchResult> for Content {
    fn from(hit: SearchResult) -> Self {
        Content::SearchResult(hit)
    }
}

impl From<BrowserState> for Content {
    fn from(state: BrowserState) -> Self {
        Content::BrowserState(state)
    }
}
