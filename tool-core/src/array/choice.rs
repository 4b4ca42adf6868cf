use std::borrow::Cow;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{ToolList, Tools};
use crate::Tool;
use crate::check::nearest;
use crate::definition::DefinitionError;

/// The models that refuse `any` and `tool`.
const NO_FORCED_USE: [&str; 8] = [
    "claude-opus-5-5",
    "claude-opus-5-6",
    "claude-sonnet-5-5",
    "claude-sonnet-5-6",
    "claude-fable-5-1",
    "claude-fable-5-2",
    "claude-mythos-5-1",
    "claude-mythos-5-2",
];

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

#[derive(Clone, Debug, PartialEq, Eq)]
enum Mode {
    Auto,
    Any,
    None,
    Tool(Cow<'static, str>),
}

/// The `type` of the request's `thinking`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thinking {
    /// No thinking.
    Disabled,
    /// The model decides.
    Adaptive,
    /// Manual thinking, with a budget.
    Enabled,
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

    /// The model must call `T`.
    pub const fn tool<T: Tool>() -> Self {
        ToolChoice::new(Mode::Tool(Cow::Borrowed(T::DEFINITION.name())))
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
        const INSTEAD: &str = "use `auto` with strict tools, and ask for the call in the prompt";
        let list = tools.as_list()?;
        let forced = matches!(self.mode, Mode::Any | Mode::Tool(_));
        let mut bodies = list.entries.iter().map(|entry| &entry.body);
        let cause = if list.is_empty() && self.mode != Mode::None {
            "there are no tools to choose from; leave `tool_choice` out".into()
        } else if let Some(family) = refusing_family(model).filter(|_| forced) {
            format!("{family} refuses forced tool use; {INSTEAD}")
        } else if forced && thinking == Thinking::Enabled {
            format!("tool use cannot be forced under manual thinking; {INSTEAD}")
        } else if self.one_at_a_time
            && let Some(body) = bodies.find(|it| it.callers().iter().any(|it| *it != "direct"))
        {
            let cause = "code execution may call it, so remove `disable_parallel_tool_use`";
            return Err(DefinitionError::of_tool(&body.name, cause));
        } else if let Mode::Tool(name) = &self.mode {
            return can_force(list, name).map_err(|cause| DefinitionError::of_tool(name, cause));
        } else {
            return Ok(());
        };
        Err(DefinitionError::new(cause))
    }

    const fn new(mode: Mode) -> Self {
        ToolChoice { mode, one_at_a_time: false }
    }
}

/// Finds the family inside a dated id or a cloud's, such as `us.anthropic.claude-opus-5-5-v1:0`.
fn refusing_family(model: &str) -> Option<&'static str> {
    let model = model.to_ascii_lowercase().replace('.', "-");
    let ends = |(_, rest): (&str, &str)| !rest.starts_with(|it: char| it.is_ascii_digit());
    NO_FORCED_USE.into_iter().find(|family| model.split_once(family).is_some_and(ends))
}

fn can_force(list: &ToolList, name: &str) -> Result<(), String> {
    // A tool may share the name of an MCP server, and is then the one that is meant.
    let alike = list.entries.iter().filter(|it| *it.body.name == *name);
    match alike.max_by_key(|it| it.facts().role.has_name()) {
        Some(entry) if !entry.facts().role.has_name() => {
            Err("a toolset cannot be forced; use `any` or `auto`".into())
        }
        Some(entry) if entry.body.callers().contains(&"direct") => Ok(()),
        Some(_) => Err("it cannot be forced, as its `allowed_callers` lack \"direct\"".into()),
        None => Err(match nearest(name.as_bytes(), &list.names().collect::<Vec<_>>()) {
            Some(near) => {
                format!("it is not in the array; did you mean \"{near}\"?")
            }
            _ if list.entries.iter().all(|it| it.facts().role.has_name()) => {
                "it is not in the array".into()
            }
            _ => "it is not in the array, and a toolset's members cannot be forced".into(),
        }),
    }
}

impl Serialize for ToolChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, name) = match &self.mode {
            Mode::Auto => ("auto", None),
            Mode::Any => ("any", None),
            Mode::None => ("none", None),
            Mode::Tool(name) => ("tool", Some(name)),
        };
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
