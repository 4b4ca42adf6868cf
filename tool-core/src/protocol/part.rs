//! A result's content, in the terms that the protocols other than Anthropic's share.

use crate::call::content::{Content, Document, DocumentSource, ImageType, SearchResult};
use crate::call::{Status, ToolResult};

pub(super) const PDF: &str = "application/pdf";

pub(super) enum Part {
    Text(String),
    /// The bytes are in Base64, as are a PDF's.
    Image(ImageType, String),
    ImageUrl(String),
    Pdf(String),
    PdfUrl(String),
}

impl Part {
    pub(super) fn text(&self) -> Option<&str> {
        match self {
            Part::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// The parts of a result, or what in it only Anthropic's API takes.
pub(super) fn parts_of(result: &ToolResult) -> Result<Vec<Part>, String> {
    if result.status() == Status::Running {
        return Err(anthropic_only("a call that keeps running", "answer once it has ended"));
    }
    let mut parts = Vec::new();
    for content in result.parts() {
        push_content(&mut parts, content)?;
    }
    Ok(parts)
}

/// All the text, with a line break between two parts.
pub(super) fn joined_text(parts: &[Part]) -> String {
    Vec::from_iter(parts.iter().filter_map(Part::text)).join("\n")
}

fn push_content(parts: &mut Vec<Part>, content: Content) -> Result<(), String> {
    match content {
        Content::Text(text) => parts.push(Part::Text(text)),
        Content::Image(image_type, data) => parts.push(Part::Image(image_type, data)),
        Content::ImageUrl(url) => parts.push(Part::ImageUrl(url)),
        Content::Document(document) => push_document(parts, document)?,
        Content::SearchResult(hit) => parts.push(search_result(hit)?),
        Content::ImageFile(_) => return Err(file_id_error()),
        Content::ToolReference(_) => {
            return Err(anthropic_only("a tool reference", "name the tool in text"));
        }
        Content::BrowserState(_) => {
            return Err(anthropic_only("a browser state", "describe the tabs in text"));
        }
        Content::Other(_) => {
            return Err(anthropic_only("a block given as JSON", "send text or an image"));
        }
    }
    Ok(())
}

fn push_document(parts: &mut Vec<Part>, document: Document) -> Result<(), String> {
    check_no_citations(document.citations)?;
    parts.extend(document.title.into_iter().chain(document.context).map(Part::Text));
    match document.source {
        DocumentSource::Text(text) => parts.push(Part::Text(text)),
        DocumentSource::Pdf(data) => parts.push(Part::Pdf(data)),
        DocumentSource::Url(url) => parts.push(Part::PdfUrl(url)),
        DocumentSource::File(_) => return Err(file_id_error()),
        DocumentSource::Parts(contents) => {
            for content in contents {
                push_content(parts, content)?;
            }
        }
    }
    Ok(())
}

fn search_result(hit: SearchResult) -> Result<Part, String> {
    check_no_citations(hit.citations)?;
    Ok(Part::Text(format!("{} ({})\n{}", hit.title, hit.source, hit.passages.join("\n"))))
}

fn check_no_citations(citations: bool) -> Result<(), String> {
    if citations {
        return Err(anthropic_only("citations", "leave out `.citations()`"));
    }
    Ok(())
}

fn file_id_error() -> String {
    anthropic_only("an id of its Files API", "send the file's bytes")
}

fn anthropic_only(what: &str, instead: &str) -> String {
    format!("only Anthropic's API takes {what}; {instead}")
}
