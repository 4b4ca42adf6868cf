//! Joins the server-sent events of one response into a reply, and shows it as it comes.

use std::collections::BTreeMap;
use std::io::BufRead;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tool_core::{ToolUse, ToolUseStream};

use crate::terminal::{self, CallView};

#[derive(Default)]
pub struct Reply {
    pub content: Vec<Block>,
    pub stop_reason: String,
    pub stop_explanation: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Block {
    Call(ToolUse),
    /// Text, thinking and all else, which must go back unchanged.
    Other(Value),
}

pub enum StreamError {
    /// The response broke off, and another may not.
    Interrupted(String),
    Invalid(String),
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Event {
    ContentBlockStart {
        index: usize,
        content_block: Value,
    },
    ContentBlockDelta {
        index: usize,
        delta: Delta,
    },
    ContentBlockStop {
        index: usize,
        incomplete: Option<bool>,
    },
    MessageDelta {
        delta: Value,
    },
    MessageStop,
    Error {
        error: Value,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(tag = "type")]
enum Delta {
    #[serde(rename = "input_json_delta")]
    Input { partial_json: String },
    #[serde(rename = "text_delta")]
    Text { text: String },
    #[serde(rename = "thinking_delta")]
    Thinking { thinking: String },
    #[serde(rename = "signature_delta")]
    Signature { signature: String },
    #[serde(other)]
    Other,
}

/// A block that has started and not stopped.
enum OpenBlock {
    Call(Box<ToolUseStream>, CallView),
    Other(Value),
}

impl Reply {
    pub fn calls(&self) -> impl Iterator<Item = &ToolUse> {
        self.content.iter().filter_map(|block| match block {
            Block::Call(call) => Some(call),
            Block::Other(_) => None,
        })
    }

    pub fn has_text(&self) -> bool {
        self.content
            .iter()
            .any(|block| matches!(block, Block::Other(block) if block["type"] == "text"))
    }
}

pub fn read(body: impl BufRead) -> Result<Reply, StreamError> {
    let mut reply = Reply::default();
    let mut open = BTreeMap::new();
    for event in events(body) {
        match event? {
            Event::ContentBlockStart { index, content_block } => {
                open.insert(index, OpenBlock::start(content_block)?);
            }
            Event::ContentBlockDelta { index, delta } => {
                if let Some(block) = open.get_mut(&index) {
                    block.push(delta);
                }
            }
            // Such a block is no part of the message: it is not run, and is not sent back.
            Event::ContentBlockStop { index, incomplete: Some(true) } => {
                open.remove(&index);
                terminal::note("the block above was withdrawn");
            }
            Event::ContentBlockStop { index, .. } => {
                reply.content.extend(open.remove(&index).and_then(OpenBlock::finish));
            }
            Event::MessageDelta { delta } => {
                reply.stop_reason = delta["stop_reason"].as_str().unwrap_or_default().into();
                reply.stop_explanation =
                    delta["stop_details"]["explanation"].as_str().map(Into::into);
            }
            Event::MessageStop => {
                reply.content.extend(open.into_values().filter_map(OpenBlock::abort));
                return Ok(reply);
            }
            Event::Error { error } => return Err(StreamError::of_event(&error)),
            Event::Other => {}
        }
    }
    Err(StreamError::Interrupted("the stream ended before the reply did".into()))
}

/// The API writes each event as one `data:` line.
fn events(body: impl BufRead) -> impl Iterator<Item = Result<Event, StreamError>> {
    body.lines().filter_map(|line| match line {
        Ok(line) => Some(serde_json::from_str(line.strip_prefix("data:")?).map_err(Into::into)),
        Err(error) => Some(Err(StreamError::Interrupted(format!("the stream broke: {error}")))),
    })
}

impl OpenBlock {
    fn start(block: Value) -> Result<Self, serde_json::Error> {
        if block["type"] != "tool_use" {
            terminal::show_text(block["text"].as_str().unwrap_or_default());
            return Ok(OpenBlock::Other(block));
        }
        let call = ToolUse::deserialize(block)?;
        Ok(OpenBlock::Call(Box::new(call.stream()), CallView::start(call.name())))
    }

    fn push(&mut self, delta: Delta) {
        match (self, delta) {
            (OpenBlock::Call(stream, view), Delta::Input { partial_json }) => {
                stream.push(&partial_json);
                view.update(stream.preview());
            }
            (OpenBlock::Other(block), Delta::Text { text }) => {
                terminal::show_text(&text);
                append(&mut block["text"], text);
            }
            (OpenBlock::Other(block), Delta::Thinking { thinking }) => {
                append(&mut block["thinking"], thinking)
            }
            (OpenBlock::Other(block), Delta::Signature { signature }) => {
                block["signature"] = signature.into()
            }
            _ => {}
        }
    }

    fn finish(self) -> Option<Block> {
        match self {
            OpenBlock::Call(stream, view) => {
                view.finish(stream.preview());
                Some(Block::Call(stream.finish()))
            }
            OpenBlock::Other(block) => match block["text"].as_str() {
                // The API does not take blank text back.
                Some(text) if text.trim().is_empty() => None,
                Some(_) => {
                    terminal::show_text("\n");
                    Some(Block::Other(block))
                }
                None => Some(Block::Other(block)),
            },
        }
    }

    /// An early stop can leave a block open. A call then goes back as cut off, so that the model
    /// learns why it was not run.
    fn abort(self) -> Option<Block> {
        terminal::note("the block above was cut off");
        match self {
            OpenBlock::Call(stream, _) => Some(Block::Call(stream.abort())),
            OpenBlock::Other(_) => None,
        }
    }
}

fn append(text: &mut Value, more: String) {
    match text {
        Value::String(text) => text.push_str(&more),
        _ => *text = more.into(),
    }
}

impl StreamError {
    /// An `error` event comes after HTTP 200. These types stand for 429 and 5xx.
    fn of_event(error: &Value) -> Self {
        let cause = format!("the API failed: {error}");
        match error["type"].as_str() {
            Some("rate_limit_error" | "api_error" | "timeout_error" | "overloaded_error") => {
                StreamError::Interrupted(cause)
            }
            _ => StreamError::Invalid(cause),
        }
    }
}

impl From<serde_json::Error> for StreamError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            StreamError::Interrupted("the stream ended inside an event".into())
        } else {
            StreamError::Invalid(format!("an event is unreadable: {error}"))
        }
    }
}
