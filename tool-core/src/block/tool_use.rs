use std::fmt;

use serde::de::{Deserialize, Deserializer, Error};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::codec::{self, InputError, ProblemKind};
use crate::json::{Document, Edit, Json, Node, kind};

/// A `tool_use` block: the model's call of one tool.
///
/// It deserializes alone or inside your own tagged enum of content blocks, and serializes back
/// whole, with any keys that this crate does not know.
///
/// ```
/// use serde::{Deserialize, Serialize};
/// use tool_core::ToolUse;
///
/// #[derive(Deserialize, Serialize)]
/// #[serde(tag = "type", rename_all = "snake_case")]
/// enum Block {
///     Text { text: String },
///     ToolUse(ToolUse),
/// }
///
/// let text = r#"{"type":"tool_use","id":"toolu_1","name":"ping","input":{}}"#;
/// let block: Block = serde_json::from_str(text)?;
/// assert!(matches!(&block, Block::ToolUse(call) if call.name() == "ping"));
/// assert_eq!(serde_json::to_string(&block)?, text);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct ToolUse {
    /// Nodes keep what a `Value` would lose before it is checked, such as a repeated key.
    block: Document<'static>,
    /// The nodes of the values of these keys. That of an absent key is 0.
    id: usize,
    name: usize,
    toolset_name: usize,
    input: usize,
    /// Whether the input is known to be within the limits.
    is_small: bool,
}

impl ToolUse {
    /// The id that the call's result must repeat.
    pub fn id(&self) -> &str {
        self.block.json().str(self.id)
    }

    /// The name of the tool, or of the toolset's member.
    pub fn name(&self) -> &str {
        self.block.json().str(self.name)
    }

    /// `"computer"` or `"browser"`, if this calls a member of that toolset.
    pub fn toolset_name(&self) -> Option<&str> {
        (self.toolset_name != 0).then(|| self.block.json().str(self.toolset_name))
    }

    /// A copy of the input as it came, unchecked.
    pub fn input(&self) -> Value {
        self.block.json().part(self.input).to_value()
    }

    /// This block with the joined `partial_json` of a stream in place of its placeholder input.
    ///
    /// # Errors
    ///
    /// If the text is cut off or is not a JSON object. Do not run the call then: send this block
    /// back as it is, and answer it with the error. Empty text and `null` mean no arguments.
    pub fn with_input(&self, json: &str) -> Result<ToolUse, InputError> {
        let mut input = codec::parse(json)?;
        // The block goes back in the next request, where only an object is allowed.
        if codec::is_nothing(input.json()) {
            input = codec::parse("")?;
        } else if input.json().kind(0) != kind::OBJECT {
            return Err(InputError::whole(ProblemKind::Mismatch, "expected an object".into()));
        }
        let edit = |at| if at == self.input { Edit::Replace(input.json()) } else { Edit::Keep };
        let call = ToolUse::of::<serde_json::Error>(Document::edited(self.block.json(), edit));
        Ok(ToolUse { is_small: true, ..call.expect("only the input has changed") })
    }

    #[inline]
    pub(crate) fn input_within_limits(&self) -> Result<Json<'_>, InputError> {
        let input = self.block.json().part(self.input);
        let excess = if self.is_small { None } else { input.excess() };
        excess.map_or(Ok(input), |excess| Err(excess.into()))
    }

    /// Whether code made the call, and not the model directly.
    pub(super) fn is_programmatic(&self) -> bool {
        let json = self.block.json();
        let caller = json.member(0, "caller").filter(|at| json.kind(*at) == kind::OBJECT);
        caller.and_then(|at| json.member(at, "type")).is_some_and(|at| json.str(at) != "direct")
    }

    #[inline]
    fn of<E: Error>(block: Document<'static>) -> Result<ToolUse, E> {
        let json = block.json();
        if json.kind(0) != kind::OBJECT {
            return Err(E::custom("expected a `tool_use` block, which is an object"));
        }
        let (mut id, mut name, mut toolset_name, mut input) = (0, 0, 0, 0);
        for key in json.children(0) {
            match (json.str(key), json.nodes[key + 1]) {
                // A `server_tool_use` has the same keys, and must never be answered.
                ("type", Node::String(kind)) if kind != "tool_use" => {
                    return Err(E::custom("expected a block of the type `tool_use`"));
                }
                ("id", Node::String(_)) => id = key + 1,
                ("name", Node::String(_)) => name = key + 1,
                ("toolset_name", Node::String(_)) => toolset_name = key + 1,
                ("input", _) => input = key + 1,
                _ => {}
            }
        }
        match (input, id, name) {
            (0, ..) => Err(E::missing_field("input")),
            (_, 0, _) => Err(E::missing_field("id")),
            (.., 0) => Err(E::missing_field("name")),
            _ => Ok(ToolUse { is_small: block.is_small(), block, id, name, toolset_name, input }),
        }
    }
}

impl<'de> Deserialize<'de> for ToolUse {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ToolUse::of(Document::deserialize(deserializer)?)
    }
}

impl Serialize for ToolUse {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.block.json();
        let members = json.children(0).map(|key| (json.str(key), json.part(key + 1)));
        super::serialize("tool_use", members, serializer)
    }
}

impl PartialEq for ToolUse {
    fn eq(&self, other: &Self) -> bool {
        serde_json::json!(self) == serde_json::json!(other)
    }
}

impl fmt::Debug for ToolUse {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "ToolUse({})", serde_json::json!(self))
    }
}
