//! From an array's entries to any protocol's array.

use serde_json::Value;

use super::anthropic::facts::{Placement, Role};
use super::anthropic::wire::WireTool;
use super::function::{Function, Rules};
use super::{Protocol, gemini, mcp, openai};
use crate::spec::{DefinitionError, ToolSpec};

/// One entry of an array.
#[derive(Clone, Copy)]
pub(crate) struct PlacedEntry<'a> {
    /// `None` for a built-in tool and for raw JSON.
    pub(crate) spec: Option<&'a ToolSpec>,
    pub(crate) anthropic: &'a WireTool,
    pub(crate) placement: Placement,
}

pub(crate) fn render<'a>(
    protocol: Protocol,
    entries: impl Iterator<Item = PlacedEntry<'a>>,
) -> Result<Value, DefinitionError> {
    let rules = match protocol {
        Protocol::Anthropic => {
            let placed = entries.map(|entry| entry.anthropic.placed(entry.placement));
            return Ok(serde_json::json!(Vec::from_iter(placed)));
        }
        Protocol::Mcp => &mcp::RULES,
        Protocol::OpenAiChat => &openai::chat::RULES,
        Protocol::ClaudeViaChat => &openai::chat::CLAUDE_RULES,
        Protocol::OpenAiResponses => &openai::responses::RULES,
        Protocol::Gemini => &gemini::RULES,
    };
    // Anthropic's search tool only loads deferred tools, which here are all loaded or found by
    // the protocol's own search.
    let offered = entries.filter(|entry| entry.anthropic.facts().role != Role::Search);
    let tools = offered.map(|entry| render_entry(rules, entry)).collect::<Result<Vec<_>, _>>()?;
    if tools.len() > rules.max_tools {
        return Err(DefinitionError::new(format!(
            "there are {} tools, and {} takes {}; offer fewer, as with `ToolList::retain`",
            tools.len(),
            rules.vendor,
            rules.max_tools,
        )));
    }
    Ok((rules.finish_array)(tools).into())
}

/// One tool of `tools/list`.
pub(crate) fn render_mcp_tool(entry: PlacedEntry) -> Result<Value, DefinitionError> {
    render_entry(&mcp::RULES, entry)
}

fn render_entry(rules: &Rules, entry: PlacedEntry) -> Result<Value, DefinitionError> {
    let name = &entry.anthropic.name;
    let rendered = function_of(entry).and_then(|function| {
        rules.check_name(name)?;
        (rules.render_tool)(&function)
    });
    rendered.map_err(|cause| DefinitionError::of_tool(name, cause))
}

fn function_of(entry: PlacedEntry<'_>) -> Result<Function<'_>, String> {
    let PlacedEntry { spec, anthropic, placement } = entry;
    let cause = match spec {
        Some(spec) if anthropic.is_called_directly() => {
            return Ok(Function { spec, anthropic, placement });
        }
        Some(_) => {
            "only Anthropic's code execution may call it; add \"direct\" to its \
             `allowed_callers`, or leave it out"
        }
        None if anthropic.input_schema().is_null() => {
            "a built-in tool has no schema, and only Anthropic's API knows it; leave it out, as \
             with `ToolList::retain`, or derive a tool that does its work"
        }
        None => "it was given as Anthropic's JSON; load it as a `DynamicTool` instead",
    };
    Err(cause.into())
}
