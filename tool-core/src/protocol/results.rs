//! From results to any protocol's.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Protocol, ProtocolError, gemini, into_client_type, mcp, openai};
use crate::call::ToolResult;

impl ToolResult {
    /// This result as the protocol's own, in a client's type or as a `Value`. [`Protocol`] says
    /// which value that is.
    ///
    /// ```
    /// use serde_json::{Value, json};
    /// use tool_core::{Protocol, ToolResult, ToolUse};
    ///
    /// let call = ToolUse::new("call_1", "ping", json!({}));
    /// let message: Value = ToolResult::text(&call, "pong").render(Protocol::OpenAiChat)?;
    /// assert_eq!(message, json!({"role": "tool", "tool_call_id": "call_1", "content": "pong"}));
    /// # Ok::<(), tool_core::ProtocolError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the protocol has no place for some of the content, or `T` does not read the value. An
    /// image for Chat Completions needs [`render_turn`](Self::render_turn).
    pub fn render<T: DeserializeOwned>(&self, protocol: Protocol) -> Result<T, ProtocolError> {
        into_client_type(protocol, render_result(self, protocol)?)
    }

    /// All the results of one turn, given in the order of their calls, as the entries to append to
    /// the conversation.
    ///
    /// | Protocol | Entries |
    /// |---|---|
    /// | Anthropic, Gemini | One user message |
    /// | Chat Completions | A tool message for each result, then one user message with any images and PDFs |
    /// | Responses, MCP | One for each result |
    ///
    /// ```
    /// use serde_json::{Value, json};
    /// use tool_core::{Protocol, ToolResult, ToolUse};
    ///
    /// let call = ToolUse::new("toolu_1", "ping", json!({}));
    /// let results = [ToolResult::text(&call, "pong")];
    /// let messages: Vec<Value> = ToolResult::render_turn(&results, Protocol::Anthropic)?;
    /// assert_eq!(messages, [json!({"role": "user", "content": results})]);
    /// # Ok::<(), tool_core::ProtocolError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the protocol has no place for some of the content, or `T` does not read an entry.
    pub fn render_turn<T: DeserializeOwned>(
        results: &[ToolResult],
        protocol: Protocol,
    ) -> Result<Vec<T>, ProtocolError> {
        into_client_type(protocol, render_turn(results, protocol)?.into())
    }
}

fn render_result(result: &ToolResult, protocol: Protocol) -> Result<Value, ProtocolError> {
    let rendered = match protocol {
        Protocol::Anthropic if result.tool_use_id().is_empty() => {
            Err("its call has no id, which a `tool_result` needs; render it for the protocol that \
                 brought the call"
                .into())
        }
        Protocol::Anthropic => Ok(json!(result)),
        Protocol::Mcp => mcp::render_result(result),
        Protocol::OpenAiChat | Protocol::ClaudeViaChat => openai::chat::render_result(result),
        Protocol::OpenAiResponses => openai::responses::render_result(result),
        Protocol::Gemini => gemini::render_result(result),
    };
    rendered.map_err(|cause| ProtocolError::of_result(result, cause))
}

fn render_turn(results: &[ToolResult], protocol: Protocol) -> Result<Vec<Value>, ProtocolError> {
    if results.is_empty() {
        return Ok(Vec::new());
    }
    let render_each = || -> Result<Vec<Value>, ProtocolError> {
        results.iter().map(|result| render_result(result, protocol)).collect()
    };
    match protocol {
        Protocol::Anthropic => Ok(vec![user_message("content", render_each()?)]),
        Protocol::Gemini => Ok(vec![user_message("parts", render_each()?)]),
        Protocol::OpenAiChat | Protocol::ClaudeViaChat => openai::chat::render_turn(results),
        Protocol::OpenAiResponses | Protocol::Mcp => render_each(),
    }
}

fn user_message(key: &str, content: Vec<Value>) -> Value {
    let mut message = json!({"role": "user"});
    message[key] = content.into();
    message
}
