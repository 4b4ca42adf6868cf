//! Content that the model can cite.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Content;

/// A `document` block.
///
/// ```
/// # use tool_core::{ToolResult, ToolUse, content::Document};
/// # let call = ToolUse::new("toolu_1", "read_policy", serde_json::json!({}));
/// let policy = Document::text("Refunds take five days.").title("Refunds").citations();
/// assert!(!ToolResult::new(&call, policy).is_error());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Document {
    /// Where its content is.
    pub source: DocumentSource,
    /// Its title.
    pub title: Option<String>,
    /// Facts about it, which the model reads and cannot cite.
    pub context: Option<String>,
    /// Whether the model may cite it.
    pub citations: bool,
}

/// Where the content of a [`Document`] is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum DocumentSource {
    /// The bytes of a PDF, in Base64.
    Pdf(String),
    /// Plain text.
    Text(String),
    /// Text and images, each of which is cited as a whole.
    Parts(Vec<Content>),
    /// A PDF that the API fetches.
    Url(String),
    /// An id in the Files API.
    File(String),
}

impl Document {
    /// A document with no title, context or citations.
    pub fn new(source: DocumentSource) -> Self {
        Document { source, title: None, context: None, citations: false }
    }

    /// A PDF, from the bytes of its file. Other bytes give an error result.
    pub fn pdf(bytes: impl AsRef<[u8]>) -> Self {
        Document::new(DocumentSource::Pdf(BASE64_STANDARD.encode(bytes)))
    }

    /// Plain text.
    pub fn text(text: impl Into<String>) -> Self {
        Document::new(DocumentSource::Text(text.into()))
    }

    /// Text and images, each of which is cited as a whole.
    pub fn parts(parts: impl IntoIterator<Item = impl Into<Content>>) -> Self {
        Document::new(DocumentSource::Parts(parts.into_iter().map(Into::into).collect()))
    }

    /// A PDF that the API fetches.
    pub fn url(url: impl Into<String>) -> Self {
        Document::new(DocumentSource::Url(url.into()))
    }

    /// A file by its id in the Files API.
    pub fn file(file_id: impl Into<String>) -> Self {
        Document::new(DocumentSource::File(file_id.into()))
    }

    /// Sets the title.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Document { title: Some(title.into()), ..self }
    }

    /// Sets facts about the document, which the model reads and cannot cite.
    #[must_use]
    pub fn context(self, context: impl Into<String>) -> Self {
        Document { context: Some(context.into()), ..self }
    }

    /// Lets the model cite it.
    #[must_use]
    pub fn citations(self) -> Self {
        Document { citations: true, ..self }
    }
}

/// A `search_result` block: one hit of your own search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchResult {
    /// Its URL, or any other name of where it is from.
    pub source: String,
    /// Its title.
    pub title: String,
    /// Its text. Each passage is cited as a whole.
    pub passages: Vec<String>,
    /// Whether the model may cite it.
    pub citations: bool,
}

impl SearchResult {
    /// A hit with citations off.
    pub fn new(
        source: impl Into<String>,
        title: impl Into<String>,
        passages: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let passages = passages.into_iter().map(Into::into).collect();
        SearchResult { source: source.into(), title: title.into(), passages, citations: false }
    }

    /// Lets the model cite it. All the hits of a request must agree, and must have this beside
    /// web search.
    #[must_use]
    pub fn citations(self) -> Self {
        SearchResult { citations: true, ..self }
    }
}
