//! The error of `render` and `read`.

use std::fmt::{self, Display};

use super::Protocol;
use crate::call::ToolResult;
use crate::spec::DefinitionError;

/// Why a tool, a choice, a result or a call cannot be put into a protocol or taken from it.
///
/// ```
/// use serde_json::Value;
/// use tool_core::{Protocol, Tools, builtin, tools};
///
/// const TOOLS: Tools = tools![{ builtin::BASH_20250124 }];
///
/// let error = TOOLS.render::<Value>(Protocol::Gemini).unwrap_err();
/// assert_eq!(error.tool(), Some("bash"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProtocolError(DefinitionError);

impl ProtocolError {
    pub(super) fn new(cause: impl Into<String>) -> Self {
        ProtocolError(DefinitionError::new(cause))
    }

    pub(super) fn of_type<T>(protocol: Protocol, cause: &serde_json::Error) -> Self {
        let type_name = std::any::type_name::<T>();
        ProtocolError::new(format!(
            "`{type_name}` does not read what `Protocol::{protocol:?}` gives: {cause}"
        ))
    }

    /// A result that was deserialized knows only the id of its call.
    pub(super) fn of_result(result: &ToolResult, cause: String) -> Self {
        match result.tool_name() {
            Some(name) => ProtocolError(DefinitionError::of_tool(name, cause)),
            None => {
                ProtocolError::new(format!("the result of {:?}: {cause}", result.tool_use_id()))
            }
        }
    }

    /// The name of the tool at fault, if it is one tool.
    pub fn tool(&self) -> Option<&str> {
        self.0.tool()
    }
}

impl From<DefinitionError> for ProtocolError {
    fn from(error: DefinitionError) -> Self {
        ProtocolError(error)
    }
}

impl Display for ProtocolError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for ProtocolError {}
