//! The result of a program's own tool search.

use std::collections::HashSet;

use super::ToolArray;
use crate::call::content::{Content, ToolReference};
use crate::call::{ToolResult, ToolUse};
use crate::spec::DefinitionError;

impl ToolResult {
    /// The result of your own tool search, which loads the deferred tools of these names.
    ///
    /// A name that `tools` does not declare would fail the whole request, so it gives an error
    /// result, as does that of a withdrawn tool.
    /// With no names, the result says that nothing was found.
    ///
    /// ```
    /// # use tool_core::{ToolResult, ToolUse, Tools, builtin, tools};
    /// # let call = ToolUse::new("toolu_1", "find_tools", serde_json::json!({}));
    /// const TOOLS: Tools = tools![{ builtin::BASH_20250124 }, { builtin::MEMORY_20250818.deferred() }];
    ///
    /// assert!(!ToolResult::tool_references(&call, &TOOLS, ["memory"]).is_error());
    /// assert!(ToolResult::tool_references(&call, &TOOLS, ["notes"]).is_error());
    /// ```
    pub fn tool_references(
        call: &ToolUse,
        tools: &impl ToolArray,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        match references(tools, names.into_iter().map(Into::into).collect()) {
            Ok(references) if references.is_empty() => ToolResult::text(call, "no tool was found"),
            Ok(references) => ToolResult::content(call, references),
            Err(error) => ToolResult::error(call, error),
        }
    }
}

fn references(tools: &dyn ToolArray, names: Vec<String>) -> Result<Vec<Content>, DefinitionError> {
    let named_entries = tools.as_list()?.offered().filter(|entry| entry.facts().role.has_name());
    let declared: HashSet<&str> = named_entries.map(|entry| entry.name()).collect();
    // The message leaves the name out, as it may be that of a tool which this user may not see.
    if !names.iter().all(|name| declared.contains(name.as_str())) {
        return Err(DefinitionError::new(
            "the search found a tool that the request does not declare",
        ));
    }
    Ok(names.into_iter().map(|name| Content::ToolReference(ToolReference { name })).collect())
}
