//! From a stored block to its part. Each reader gives `None` for a block that it does not know.

use serde_json::Value;

use super::{
    BrowserState, Content, Document, DocumentSource, ImageType, SearchResult, StateChange, Tab,
    ToolReference,
};

impl Content {
    /// The parts of a `content`, which is a string or a list of blocks.
    pub(crate) fn from_content(content: &Value) -> Vec<Content> {
        match content {
            Value::String(text) if !text.is_empty() => vec![Content::Text(text.clone())],
            Value::Array(blocks) => blocks.iter().map(Content::from_block).collect(),
            _ => Vec::new(),
        }
    }

    fn from_block(block: &Value) -> Content {
        known_part(block).unwrap_or_else(|| Content::Other(block.clone()))
    }
}

fn known_part(block: &Value) -> Option<Content> {
    match block["type"].as_str()? {
        "text" => string(block, "text").map(Content::Text),
        "image" => image(&block["source"]),
        "document" => document(block).map(Content::Document),
        "search_result" => search_result(block).map(Content::SearchResult),
        "tool_reference" => {
            Some(Content::ToolReference(ToolReference { name: string(block, "tool_name")? }))
        }
        "browser_state" => browser_state(block).map(Content::BrowserState),
        _ => None,
    }
}

fn image(source: &Value) -> Option<Content> {
    match source["type"].as_str()? {
        "base64" => {
            let image_type = ImageType::from_media_type(source["media_type"].as_str()?)?;
            Some(Content::Image(image_type, string(source, "data")?))
        }
        "url" => string(source, "url").map(Content::ImageUrl),
        "file" => string(source, "file_id").map(Content::ImageFile),
        _ => None,
    }
}

fn document(block: &Value) -> Option<Document> {
    let source = &block["source"];
    let source = match source["type"].as_str()? {
        "base64" => DocumentSource::Pdf(string(source, "data")?),
        "text" => DocumentSource::Text(string(source, "data")?),
        "content" => DocumentSource::Parts(Content::from_content(&source["content"])),
        "url" => DocumentSource::Url(string(source, "url")?),
        "file" => DocumentSource::File(string(source, "file_id")?),
        _ => return None,
    };
    Some(Document {
        source,
        title: string(block, "title"),
        context: string(block, "context"),
        citations: block["citations"]["enabled"] == true,
    })
}

fn search_result(block: &Value) -> Option<SearchResult> {
    Some(SearchResult {
        source: string(block, "source")?,
        title: string(block, "title")?,
        passages: list(&block["content"], |passage| string(passage, "text"))?,
        citations: block["citations"]["enabled"] == true,
    })
}

fn browser_state(block: &Value) -> Option<BrowserState> {
    let changes = match &block["state_changes"] {
        Value::Null => Vec::new(),
        changes => list(changes, state_change)?,
    };
    Some(BrowserState { tabs: list(&block["tabs"], tab)?, changes })
}

fn tab(tab: &Value) -> Option<Tab> {
    Some(Tab {
        id: string(tab, "tab_id")?,
        title: string(tab, "title")?,
        url: string(tab, "url")?,
        active: tab["active"] == true,
    })
}

fn state_change(change: &Value) -> Option<StateChange> {
    if change["type"] == "tab_opened" {
        return Some(StateChange::TabOpened { tab_id: string(change, "tab_id")? });
    }
    let download_id = string(change, "download_id")?;
    let url = string(change, "url")?;
    match change["type"].as_str()? {
        "download_started" => Some(StateChange::DownloadStarted { download_id, url }),
        "download_completed" => Some(StateChange::DownloadCompleted {
            download_id,
            url,
            path: string(change, "path"),
            size_bytes: change["size_bytes"].as_u64(),
        }),
        "download_failed" => {
            Some(StateChange::DownloadFailed { download_id, url, error: string(change, "error") })
        }
        _ => None,
    }
}

fn string(object: &Value, key: &str) -> Option<String> {
    object[key].as_str().map(String::from)
}

fn list<T>(items: &Value, read_item: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    items.as_array()?.iter().map(read_item).collect()
}
