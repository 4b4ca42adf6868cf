use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::entry::Entry;
use super::{DynamicTool, ToolDefinition};
use crate::protocol::anthropic::betas;
use crate::protocol::anthropic::builtin::BuiltinTool;
use crate::protocol::anthropic::facts::{Role, Ttl};
use crate::protocol::anthropic::limits::Limit;
use crate::protocol::anthropic::tally::{ALL_DEFERRED, ArrayError, Tally};
use crate::spec::DefinitionError;
use crate::text::Text;

/// A `tools` array that is put together at run time.
///
/// Each change goes through the rules that [`tools!`](crate::tools) runs at compile time, and a
/// change that fails leaves the list as it was. Entries share their schemas, so a list for each
/// request is cheap.
///
/// ```
/// use serde_json::json;
/// use tool_core::{DynamicTool, ToolList, Tools, Ttl, builtin, tools};
///
/// const TOOLS: Tools = tools![{ builtin::BASH_20250124 }, { builtin::MEMORY_20250818 }];
///
/// let mut list = ToolList::try_from(TOOLS)?;
/// list.retain(|name| name != "bash")?;
/// list.push(DynamicTool::new("ping", "Check the server", &json!({"type": "object"}))?)?;
/// list.cache(Ttl::FiveMinutes)?;
///
/// assert!(list.push(builtin::MEMORY_20250818).is_err());
/// assert!(list.names().eq(["memory", "ping"]));
/// # Ok::<(), tool_core::DefinitionError>(())
/// ```
#[derive(Clone, Default)]
pub struct ToolList {
    pub(super) entries: Vec<Entry>,
    /// The index of each entry.
    indexes: HashMap<Key, usize>,
    pub(super) tally: Tally,
}

/// What no two entries may share. A tool may have the name of an MCP server.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    name: Arc<str>,
    is_mcp_server: bool,
}

/// What a [`ToolList`] can hold: a [`ToolDefinition`], a [`BuiltinTool`], a [`DynamicTool`], or a
/// `serde_json::Value`, which is checked and then sent as it is.
///
/// It is not for other crates to implement.
pub trait ToolEntry {
    #[doc(hidden)]
    fn into_entry(self) -> Result<Entry, DefinitionError>;
}

impl ToolEntry for ToolDefinition {
    fn into_entry(self) -> Result<Entry, DefinitionError> {
        self.entry()
    }
}

impl ToolEntry for BuiltinTool {
    fn into_entry(self) -> Result<Entry, DefinitionError> {
        Entry::of_builtin(&self)
    }
}

impl ToolEntry for DynamicTool {
    fn into_entry(self) -> Result<Entry, DefinitionError> {
        self.entry()
    }
}

impl ToolEntry for &DynamicTool {
    fn into_entry(self) -> Result<Entry, DefinitionError> {
        self.entry()
    }
}

impl ToolEntry for Value {
    fn into_entry(self) -> Result<Entry, DefinitionError> {
        Entry::of_json(self)
    }
}

impl ToolList {
    /// An empty list.
    pub fn new() -> ToolList {
        ToolList::default()
    }

    /// Adds an entry at the end.
    ///
    /// # Errors
    ///
    /// If the API would refuse the entry, or the array with it. A list cannot hold only deferred
    /// tools, so add the search tool before them.
    pub fn push(&mut self, tool: impl ToolEntry) -> Result<(), DefinitionError> {
        self.extend([tool])
    }

    /// Adds all of these entries, or none.
    ///
    /// # Errors
    ///
    /// As [`push`](Self::push).
    pub fn extend(
        &mut self,
        tools: impl IntoIterator<Item = impl ToolEntry>,
    ) -> Result<(), DefinitionError> {
        self.append(tools.into_iter().map(ToolEntry::into_entry).collect::<Result<_, _>>()?)
    }

    /// Keeps the entries whose name passes. The cache breakpoint of a removed entry moves to the
    /// loaded one before it.
    ///
    /// A [`Toolbox`](trait@crate::Toolbox) still reads calls of a removed tool. If the list says
    /// what a user may do, check each call's name against [`names`](Self::names).
    ///
    /// # Errors
    ///
    /// If only deferred tools would be left.
    pub fn retain(&mut self, mut keep: impl FnMut(&str) -> bool) -> Result<(), DefinitionError> {
        let mut kept = Vec::new();
        for entry in &self.entries {
            if keep(entry.name()) {
                kept.push(entry.clone());
            } else if let Some(ttl) = entry.facts().cache
                && let Some(last) = last_loaded(&mut kept)
                && last.facts().cache.is_none()
            {
                last.placement.cache = Some(ttl);
            }
        }
        self.replace(kept)
    }

    /// Caches the list as it stands, with a breakpoint on its last entry that is not deferred.
    ///
    /// # Errors
    ///
    /// If that would be a fifth breakpoint, or a one-hour one after a five-minute one.
    pub fn cache(&mut self, ttl: Ttl) -> Result<(), DefinitionError> {
        let mut entries = self.entries.clone();
        if let Some(last) = last_loaded(&mut entries) {
            last.placement.cache = Some(ttl);
        }
        self.replace(entries)
    }

    /// Stops checking one of the API's limits.
    pub fn waive(&mut self, limit: Limit) {
        self.tally.waived |= limit.bit();
    }

    /// The entries' names, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.iter().map(Entry::name)
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The array as JSON text.
    pub fn json(&self) -> String {
        // Each has a comma, and some the keys of their placement.
        let length: usize = self.entries.iter().map(|entry| entry.placed().text_len() + 32).sum();
        let mut text = String::with_capacity(length + 2);
        text.push('[');
        for (index, entry) in self.entries.iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            entry.placed().write_json(&mut text);
        }
        text.push(']');
        text
    }

    /// The same text, which `serde_json` copies into a body as it is.
    pub fn raw(&self) -> Box<RawValue> {
        // SAFETY: it is an array of objects that serde_json wrote from plain values.
        unsafe { RawValue::from_string_unchecked(self.json()) }
    }

    /// The values that the request's `anthropic-beta` header needs for these tools.
    pub fn betas(&self) -> Vec<&'static str> {
        betas::header_values(self.entries.iter().filter_map(|entry| entry.anthropic.beta))
    }

    pub(super) fn waiving(waived: u8) -> ToolList {
        ToolList { tally: Tally::new(waived), ..ToolList::default() }
    }

    fn replace(&mut self, entries: Vec<Entry>) -> Result<(), DefinitionError> {
        let mut list = ToolList::waiving(self.tally.waived);
        list.append(entries).map(|()| *self = list)
    }

    fn append(&mut self, added: Vec<Entry>) -> Result<(), DefinitionError> {
        let mut tally = self.tally;
        let mut indexes = HashMap::with_capacity(added.len());
        for (entry, index) in added.iter().zip(self.len()..) {
            let facts = entry.facts();
            let key =
                Key { name: entry.anthropic.name.clone(), is_mcp_server: facts.role == Role::Mcp };
            let result = match self.indexes.get(&key).copied().or(indexes.insert(key, index)) {
                Some(earlier) => Err(ArrayError::SameName { earlier }),
                None => tally.add(&facts),
            };
            if let Err(error) = result {
                let all: Vec<_> = self.entries.iter().chain(&added).map(Entry::facts).collect();
                let mut cause = Text::new();
                error.explain(&all, &[], index, &mut cause);
                return Err(DefinitionError::of_tool(entry.name(), cause));
            }
        }
        if tally.all_are_deferred()
            && let Some(first) = added.first()
        {
            return Err(DefinitionError::of_tool(first.name(), ALL_DEFERRED));
        }
        self.tally = tally;
        self.indexes.extend(indexes);
        self.entries.extend(added);
        Ok(())
    }
}

fn last_loaded(entries: &mut [Entry]) -> Option<&mut Entry> {
    entries.iter_mut().rfind(|entry| !entry.facts().deferred)
}

impl Serialize for ToolList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entries.serialize(serializer)
    }
}

impl fmt::Debug for ToolList {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.names()).finish()
    }
}
