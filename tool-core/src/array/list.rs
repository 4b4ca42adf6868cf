use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::rules::{ALL_DEFERRED, Breach, Limit, Tally};
use crate::definition::{DefinitionError, DynamicTool, Entry, ToolDefinition, Ttl};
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
    keys: HashSet<(bool, Arc<str>)>,
    pub(super) tally: Tally,
}

/// What a [`ToolList`] can hold: a [`ToolDefinition`], a [`DynamicTool`], or a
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
            if keep(&entry.body.name) {
                kept.push(entry.clone());
            } else if let Some(ttl) = entry.facts().cache
                && let Some(last) = last_loaded(&mut kept)
                && last.facts().cache.is_none()
            {
                last.cache = Some(ttl);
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
            last.cache = Some(ttl);
        }
        self.replace(entries)
    }

    /// Stops checking one of the API's limits.
    pub fn waive(&mut self, limit: Limit) {
        self.tally.waived |= limit.bit();
    }

    /// The entries' names, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.iter().map(|entry| &*entry.body.name)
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
        serde_json::to_string(self).expect("entries are JSON")
    }

    /// The same text, which `serde_json` copies into a body as it is.
    pub fn raw(&self) -> Box<RawValue> {
        // SAFETY: serde_json has just written it, from plain values.
        unsafe { RawValue::from_string_unchecked(self.json()) }
    }

    /// The values that the request's `anthropic-beta` header needs for these tools.
    pub fn betas(&self) -> Vec<&'static str> {
        let mut seen = HashSet::new();
        self.entries.iter().filter_map(|it| it.body.beta).filter(|it| seen.insert(*it)).collect()
    }

    pub(super) fn waiving(waived: u8) -> ToolList {
        ToolList { tally: Tally::new(waived), ..ToolList::default() }
    }

    fn replace(&mut self, entries: Vec<Entry>) -> Result<(), DefinitionError> {
        let mut list = ToolList::waiving(self.tally.waived);
        list.append(entries).map(|()| *self = list)
    }

    fn append(&mut self, added: Vec<Entry>) -> Result<(), DefinitionError> {
        let (mut tally, mut keys) = (self.tally, HashSet::with_capacity(added.len()));
        for (index, entry) in added.iter().enumerate() {
            let repeated = self.keys.contains(&entry.key()) || !keys.insert(entry.key());
            let breach = if repeated { Some(Breach::Duplicate) } else { tally.add(&entry.facts()) };
            if let Some(breach) = breach {
                let all: Vec<_> = self.entries.iter().chain(&added).map(Entry::facts).collect();
                let mut cause = Text::new();
                breach.explain(&all, &[], self.len() + index, &mut cause);
                return Err(DefinitionError::of_tool(&entry.body.name, cause.as_str()));
            }
        }
        if let (true, [first, ..]) = (tally.all_are_deferred(), &added[..]) {
            return Err(DefinitionError::of_tool(&first.body.name, ALL_DEFERRED));
        }
        self.tally = tally;
        self.keys.extend(keys);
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
