//! From a tool choice to any protocol's.

use std::borrow::Cow;

use serde_json::Value;

use super::{Protocol, ProtocolError, gemini, mcp, openai};

/// Which tool the model must call, if any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Auto,
    Any,
    None,
    Tool(Cow<'static, str>),
}

/// `anthropic` gives the choice as it serializes.
pub(crate) fn render(
    protocol: Protocol,
    mode: &Mode,
    one_at_a_time: bool,
    anthropic: impl FnOnce() -> Value,
) -> Result<Value, ProtocolError> {
    let rendered = match protocol {
        Protocol::Anthropic => Ok(anthropic()),
        Protocol::Mcp => Err(mcp::NO_CHOICE.into()),
        Protocol::OpenAiChat | Protocol::ClaudeViaChat => {
            openai::chat::render_choice(mode, one_at_a_time)
        }
        Protocol::OpenAiResponses => openai::responses::render_choice(mode, one_at_a_time),
        Protocol::Gemini => gemini::render_choice(mode, one_at_a_time),
    };
    rendered.map_err(ProtocolError::new)
}
