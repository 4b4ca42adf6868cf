//! From a part to its stored block.

use serde_json::{Value, json};

use super::{BrowserState, Content, Document, DocumentSource, SearchResult, StateChange, Tab};

impl Content {
    pub(crate) fn to_block(&self) -> Value {
        match self {
            Content::Text(text) => text_block(text),
            Content::Image(image_type, data) => image(base64_source(image_type.media_type(), data)),
            Content::ImageUrl(url) => image(url_source(url)),
            Content::ImageFile(file_id) => image(file_source(file_id)),
            Content::Document(document) => document.to_block(),
            Content::SearchResult(hit) => hit.to_block(),
            Content::ToolReference(tool) => {
                json!({"type": "tool_reference", "tool_name": tool.name})
            }
            Content::BrowserState(state) => state.to_block(),
            Content::Other(block) => block.clone(),
        }
    }
}

impl Document {
    fn to_block(&self) -> Value {
        let source = match &self.source {
            DocumentSource::Pdf(data) => base64_source("application/pdf", data),
            DocumentSource::Text(text) => {
                json!({"type": "text", "media_type": "text/plain", "data": text})
            }
            DocumentSource::Parts(parts) => {
                let blocks = Value::from_iter(parts.iter().map(Content::to_block));
                json!({"type": "content", "content": blocks})
            }
            DocumentSource::Url(url) => url_source(url),
            DocumentSource::File(file_id) => file_source(file_id),
        };
        without_nulls(json!({
            "type": "document",
            "source": source,
            "title": self.title,
            "context": self.context,
            "citations": citations(self.citations),
        }))
    }
}

impl SearchResult {
    fn to_block(&self) -> Value {
        without_nulls(json!({
            "type": "search_result",
            "source": self.source,
            "title": self.title,
            "content": Value::from_iter(self.passages.iter().map(|passage| text_block(passage))),
            "citations": citations(self.citations),
        }))
    }
}

impl BrowserState {
    fn to_block(&self) -> Value {
        let tabs = Value::from_iter(self.tabs.iter().map(Tab::to_value));
        let mut block = json!({"type": "browser_state", "tabs": tabs});
        if !self.changes.is_empty() {
            block["state_changes"] = self.changes.iter().map(StateChange::to_value).collect();
        }
        block
    }
}

impl Tab {
    fn to_value(&self) -> Value {
        let active = self.active.then_some(true);
        without_nulls(
            json!({"tab_id": self.id, "title": self.title, "url": self.url, "active": active}),
        )
    }
}

impl StateChange {
    fn to_value(&self) -> Value {
        without_nulls(match self {
            StateChange::TabOpened { tab_id } => json!({"type": "tab_opened", "tab_id": tab_id}),
            StateChange::DownloadStarted { download_id, url } => {
                json!({"type": "download_started", "download_id": download_id, "url": url})
            }
            StateChange::DownloadCompleted { download_id, url, path, size_bytes } => json!({
                "type": "download_completed",
                "download_id": download_id,
                "url": url,
                "path": path,
                "size_bytes": size_bytes,
            }),
            StateChange::DownloadFailed { download_id, url, error } => json!({
                "type": "download_failed",
                "download_id": download_id,
                "url": url,
                "error": error,
            }),
        })
    }
}

fn text_block(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

fn image(source: Value) -> Value {
    json!({"type": "image", "source": source})
}

fn base64_source(media_type: &str, data: &str) -> Value {
    json!({"type": "base64", "media_type": media_type, "data": data})
}

fn url_source(url: &str) -> Value {
    json!({"type": "url", "url": url})
}

fn file_source(file_id: &str) -> Value {
    json!({"type": "file", "file_id": file_id})
}

fn citations(enabled: bool) -> Option<Value> {
    enabled.then(|| json!({"enabled": true}))
}

fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(members) = &mut object {
        members.retain(|_, value| !value.is_null());
    }
    object
}
