//! From a call in any protocol's shape to a [`ToolUse`].

use serde::Serialize;

use super::{Protocol, ProtocolError, gemini, mcp, openai};
use crate::call::ToolUse;
use crate::json::{Document, kind};

impl ToolUse {
    /// Reads one call from a client's own type, or from anything else that serializes as the
    /// protocol's JSON. [`Protocol`] says which value that is.
    ///
    /// ```
    /// use serde_json::json;
    /// use tool_core::{Protocol, ToolUse};
    ///
    /// let function = json!({"name": "get_weather", "arguments": r#"{"location": "Oslo"}"#});
    /// let call = ToolUse::read(Protocol::OpenAiChat, &json!({"id": "call_1", "function": function}))?;
    /// assert_eq!(call.input()["location"], "Oslo");
    /// # Ok::<(), tool_core::ProtocolError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the value is not a call of that protocol. Arguments that are cut off or are not JSON are
    /// no error here: parsing that one call fails, so that it can be answered.
    #[inline]
    pub fn read(
        protocol: Protocol,
        call: &(impl Serialize + ?Sized),
    ) -> Result<ToolUse, ProtocolError> {
        read_document(protocol, Document::from_serialize(call))
    }
}

fn read_document(
    protocol: Protocol,
    document: Result<Document<'static>, serde_json::Error>,
) -> Result<ToolUse, ProtocolError> {
    let call = document.and_then(|document| match protocol {
        _ if document.json().kind(0) == kind::ARRAY => {
            Err(serde::de::Error::custom("it is an array; read each of its calls"))
        }
        Protocol::Anthropic => ToolUse::from_document(document),
        Protocol::Mcp => mcp::read_call(document.json()),
        Protocol::ClaudeViaChat => openai::chat::read_call(document.json()),
        Protocol::OpenAiChat => {
            openai::chat::read_call(document.json()).map(ToolUse::with_null_as_absent)
        }
        Protocol::OpenAiResponses => {
            openai::responses::read_call(document.json()).map(ToolUse::with_null_as_absent)
        }
        Protocol::Gemini => gemini::read_call(document.json()),
    });
    call.map_err(|cause| {
        ProtocolError::new(format!("not a call of `Protocol::{protocol:?}`: {cause}"))
    })
}
