//! A view of one entry of a list.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::entry::{Entry, ToolEntry};
use crate::spec::DefinitionError;

/// One entry of a [`ToolList`](crate::ToolList), with any edits. It serializes as it is sent, and
/// can be pushed on another list.
#[derive(Clone, Copy)]
pub struct ListedTool<'a> {
    pub(super) entry: &'a Entry,
}

impl<'a> ListedTool<'a> {
    /// The name that calls of this tool have. For a toolset, the name of the set or the server.
    pub fn name(&self) -> &'a str {
        self.entry.name()
    }

    /// The description, which is empty for a built-in tool.
    pub fn description(&self) -> &'a str {
        self.entry.anthropic.description()
    }

    /// The schema as it is sent, which is `null` for a built-in tool.
    pub fn input_schema(&self) -> &'a Value {
        self.entry.anthropic.input_schema()
    }

    /// Whether the model sees it only once tool search finds it.
    pub fn is_deferred(&self) -> bool {
        self.entry.facts().deferred
    }
}

#[diagnostic::do_not_recommend]
impl ToolEntry for ListedTool<'_> {
    fn into_entry(self) -> Result<Entry, DefinitionError> {
        Ok(self.entry.clone())
    }
}

impl Serialize for ListedTool<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entry.serialize(serializer)
    }
}

impl fmt::Debug for ListedTool<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("ListedTool").field("name", &self.name()).finish_non_exhaustive()
    }
}
