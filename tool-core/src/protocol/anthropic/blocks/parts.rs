//! Brings each part of a result into the form that the API takes, or says why it has none.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::table::{DOCUMENT_PART_TYPES, MAX_IMAGE_MEGABYTES, MAX_IMAGE_SIDE_PIXELS};
use super::{ContentError, browser, placement};
use crate::call::ToolUse;
use crate::call::content::{Content, Document, DocumentSource, ImageType, SearchResult};

/// Also takes out blank text, which the API refuses as a block.
pub(super) fn prepare(call: &ToolUse, parts: &mut Vec<Content>) -> Result<(), ContentError> {
    parts.retain(|part| !matches!(part, Content::Text(text) if is_blank(text)));
    parts.iter_mut().try_for_each(|part| match part {
        Content::Image(image_type, data) => prepare_image(image_type, data),
        Content::Document(document) => prepare_document(call, document),
        Content::SearchResult(hit) => prepare_search_result(hit),
        Content::BrowserState(state) => browser::prepare(call, state),
        Content::ImageUrl(url) => check_not_blank("image URL", url),
        Content::ImageFile(file_id) => check_not_blank("file id", file_id),
        Content::Text(_) | Content::ToolReference(_) | Content::Other(_) => Ok(()),
    })
}

fn prepare_image(image_type: &mut ImageType, data: &mut String) -> Result<(), ContentError> {
    unwrap_lines(data);
    if data.len() > MAX_IMAGE_MEGABYTES << 20 {
        return Err(format!("the tool's image is over {MAX_IMAGE_MEGABYTES} MB in Base64"));
    }
    let bytes = decode("image", data)?;
    *image_type = ImageType::of(&bytes).ok_or("the tool's image is not PNG, JPEG, GIF or WebP")?;
    match image_type.dimensions(&bytes) {
        Some([width, height]) if width.max(height) > MAX_IMAGE_SIDE_PIXELS => Err(format!(
            "the tool's image is {width} by {height} pixels, and no side may be over {MAX_IMAGE_SIDE_PIXELS}"
        )),
        _ => Ok(()),
    }
}

fn prepare_document(call: &ToolUse, document: &mut Document) -> Result<(), ContentError> {
    document.title.take_if(|title| is_blank(title));
    document.context.take_if(|context| is_blank(context));
    match &mut document.source {
        DocumentSource::Pdf(data) => {
            unwrap_lines(data);
            check_pdf(&decode("PDF", data)?)
        }
        DocumentSource::Parts(parts) => {
            prepare(call, parts)?;
            check_document_parts(parts)
        }
        DocumentSource::Text(text) => check_not_blank("document", text),
        DocumentSource::Url(url) => check_not_blank("document URL", url),
        DocumentSource::File(file_id) => check_not_blank("file id", file_id),
    }
}

/// Readers look for the header in the first kilobyte, as a file may start with a byte order mark.
fn check_pdf(bytes: &[u8]) -> Result<(), ContentError> {
    if !bytes.windows(5).take(1024).any(|window| window == b"%PDF-") {
        return Err("the tool's document is not a PDF".into());
    }
    Ok(())
}

fn check_document_parts(parts: &[Content]) -> Result<(), ContentError> {
    if parts.is_empty() {
        return Err("the tool's document is empty".into());
    }
    for block in parts.iter().map(Content::to_block) {
        let block_type = placement::type_of(&block)?;
        if !DOCUMENT_PART_TYPES.contains(&block_type) {
            return Err(format!(
                "the tool's document has a block of `{block_type}`; it can hold text and images"
            ));
        }
    }
    Ok(())
}

fn prepare_search_result(hit: &mut SearchResult) -> Result<(), ContentError> {
    hit.passages.retain(|passage| !is_blank(passage));
    if hit.passages.is_empty() {
        return Err("the tool's search result has no text".into());
    }
    Ok(())
}

/// Many encoders wrap their lines.
fn unwrap_lines(base64: &mut String) {
    base64.retain(|character| !character.is_ascii_whitespace());
}

fn decode(what: &str, base64: &str) -> Result<Vec<u8>, ContentError> {
    check_not_blank(what, base64)?;
    BASE64_STANDARD.decode(base64).map_err(|_| format!("the tool's {what} is not in Base64"))
}

fn check_not_blank(what: &str, text: &str) -> Result<(), ContentError> {
    if is_blank(text) { Err(format!("the tool's {what} is empty")) } else { Ok(()) }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
