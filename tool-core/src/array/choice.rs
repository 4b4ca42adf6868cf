use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{ToolDefinition, ToolList, Tools};
use crate::protocol::anthropic::choice::{
    Thinking, check_forced_tool, check_forced_use, check_one_at_a_time,
};
use crate::protocol::choice::{self, Mode};
use crate::protocol::{Protocol, ProtocolError, into_client_type};
use crate::spec::DefinitionError;

/// The request's `tool_choice`.
///
/// Changing it between requests drops the cached messages, though not the cached tools or system
/// prompt. A forced call, by [`any`](Self::any) or [`tool`](Self::tool), skips thinking and any
/// text before it.
///
/// ```
/// use tool_core::{Thinking, ToolChoice, Tools, builtin, tools};
///
/// const TOOLS: Tools = tools![{ builtin::BASH_20250124 }];
///
/// let choice = ToolChoice::any().disable_parallel_tool_use();
/// assert!(choice.check(&TOOLS, "claude-opus-5", Thinking::Adaptive).is_ok());
/// assert!(choice.check(&TOOLS, "claude-opus-5-6", Thinking::Adaptive).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToolChoice {
    mode: Mode,
    one_at_a_time: bool,
}

/// What a [`ToolChoice`] is checked against: a [`Tools`] or a [`ToolList`].
///
/// It is not for other crates to implement.
pub trait ToolArray {
    #[doc(hidden)]
    fn as_list(&self) -> Result<&ToolList, DefinitionError>;
}

impl ToolArray for Tools {
    fn as_list(&self) -> Result<&ToolList, DefinitionError> {
        self.list()
    }
}

impl ToolArray for ToolList {
    fn as_list(&self) -> Result<&ToolList, DefinitionError> {
        Ok(self)
    }
}

impl ToolChoice {
    /// The model decides whether to call a tool.
    pub const fn auto() -> Self {
        ToolChoice::new(Mode::Auto)
    }

    /// The model must call some tool.
    pub const fn any() -> Self {
        ToolChoice::new(Mode::Any)
    }

    /// The model may not call a tool.
    pub const fn none() -> Self {
        ToolChoice::new(Mode::None)
    }

    /// `ToolChoice::tool`, which is with the `Tool` trait, is made of this.
    pub(crate) const fn of_definition(definition: &ToolDefinition) -> Self {
        ToolChoice::new(Mode::Tool(Cow::Borrowed(definition.name())))
    }

    /// The model must call the built-in or dynamic tool with this name.
    pub fn named(name: impl Into<String>) -> Self {
        ToolChoice::new(Mode::Tool(Cow::Owned(name.into())))
    }

    /// At most one call in a response. After [`none`](Self::none), nothing is added.
    #[must_use]
    pub const fn disable_parallel_tool_use(mut self) -> Self {
        self.one_at_a_time = !matches!(self.mode, Mode::None);
        self
    }

    /// Checks this choice against the rest of the request. An unknown model passes.
    ///
    /// # Errors
    ///
    /// If use is forced on a model that refuses it or under manual thinking; if the tool is not
    /// in the array or cannot be called directly; or if parallel use is disabled beside a tool
    /// that code execution calls.
    pub fn check(
        &self,
        tools: &impl ToolArray,
        model: &str,
        thinking: Thinking,
    ) -> Result<(), DefinitionError> {
        let list = tools.as_list()?;
        let tools: Vec<_> = list.offered().map(|entry| &*entry.anthropic).collect();
        if list.all_entries().next().is_none() && self.mode != Mode::None {
            let cause = "there are no tools to choose from; leave `tool_choice` out";
            return Err(DefinitionError::new(cause));
        }
        if let Mode::Any | Mode::Tool(_) = self.mode {
            check_forced_use(model, thinking)?;
        }
        if self.one_at_a_time {
            check_one_at_a_time(&tools)?;
        }
        if let Mode::Tool(name) = &self.mode {
            check_forced_tool(&tools, name)?;
        }
        Ok(())
    }

    /// This choice as the protocol's, in a client's type or as a `Value`. For Gemini, that is the
    /// whole `toolConfig`.
    ///
    /// ```
    /// use tool_core::{Protocol, ToolChoice};
    ///
    /// assert_eq!(ToolChoice::any().render::<String>(Protocol::OpenAiChat)?, "required");
    /// # Ok::<(), tool_core::ProtocolError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// For MCP, which has no choice; for `disable_parallel_tool_use`, which only Anthropic's choice
    /// holds; or if `T` does not read the value.
    pub fn render<T: DeserializeOwned>(&self, protocol: Protocol) -> Result<T, ProtocolError> {
        let anthropic = || serde_json::json!(self);
        let rendered = choice::render(protocol, &self.mode, self.one_at_a_time, anthropic)?;
        into_client_type(protocol, rendered)
    }

    const fn new(mode: Mode) -> Self {
        ToolChoice { mode, one_at_a_time: false }
    }
}

impl Serialize for ToolChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match self.mode {
            Mode::Auto => "auto",
            Mode::Any => "any",
            Mode::None => "none",
            Mode::Tool(_) => "tool",
        };
        let name = if let Mode::Tool(name) = &self.mode { Some(name) } else { None };
        let len = 1 + usize::from(name.is_some()) + usize::from(self.one_at_a_time);
        let mut map = serializer.serialize_map(Some(len))?;
        map.serialize_entry("type", kind)?;
        name.map_or(Ok(()), |name| map.serialize_entry("name", name))?;
        if self.one_at_a_time {
            map.serialize_entry("disable_parallel_tool_use", &true)?;
        }
        map.end()
    }
}
