//! The `tools` array: its entries, its rules at run time, `tool_choice` and the report.

mod agreement;
mod answers;
mod builtins;
mod changes;
mod choice;
mod corpus;
mod dynamic;
mod editable;
mod edited_types;
mod edited_values;
mod edits;
mod entries;
mod list;
mod memory;
mod output;
mod raw;
mod reading;
mod requests;
mod rules;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use tool_core::{BuiltinTool, DefinitionError, DynamicTool, Tool, ToolEntry, ToolList, builtin};

/// Check the server
#[derive(Deserialize, JsonSchema, Tool)]
struct Ping;

/// Search the index
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(strict, example = {"query": "rust", "page": 2})]
#[expect(dead_code)]
struct Search {
    /// The words
    query: String,
    /// The page
    page: Option<i32>,
}

/// Archive everything
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(defer_loading)]
struct Archive;

const BASH: BuiltinTool = builtin::BASH_20250124;
const BROWSER: BuiltinTool = builtin::BROWSER_TOOLSET_20260801;
const COMPUTER: BuiltinTool = builtin::COMPUTER_TOOLSET_20260801;
const FINDER: BuiltinTool = builtin::TOOL_SEARCH_TOOL_BM25_20251119;
const MCP: BuiltinTool = builtin::MCP_TOOLSET.server("tracker");

/// A tool with no parameters.
fn named(name: &str) -> DynamicTool {
    DynamicTool::new(name, "", &json!({"type": "object"})).unwrap()
}

fn object(properties: Value) -> Value {
    json!({"type": "object", "properties": properties})
}

fn with_properties(properties: Value) -> DynamicTool {
    DynamicTool::new("tool", "", &object(properties)).unwrap()
}

#[track_caller]
fn list_of(entries: impl IntoIterator<Item = impl ToolEntry>) -> ToolList {
    let mut list = ToolList::new();
    list.extend(entries).unwrap();
    list
}

#[track_caller]
fn says<T: std::fmt::Debug>(result: Result<T, DefinitionError>, words: &str) {
    let message = result.expect_err(words).to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

/// The entry is refused with these words, and the list stays as it was.
#[track_caller]
fn refused_by(list: &mut ToolList, entry: impl ToolEntry, words: &str) {
    let before = (list.json(), list.report());
    says(list.push(entry), words);
    assert_eq!((list.json(), list.report()), before);
}

/// The same, in a list where nothing else can be the cause.
#[track_caller]
fn refused(entry: impl ToolEntry, words: &str) {
    refused_by(&mut list_of([named("first")]), entry, words);
}

/// The entry as it is sent.
#[track_caller]
fn sent(entry: impl ToolEntry) -> Value {
    let mut list = list_of([named("first")]);
    list.push(entry).unwrap();
    json!(list)[1].take()
}

/// Each breakpoint's entry and lifetime.
fn breakpoints(array: impl serde::Serialize) -> Vec<(usize, String)> {
    let array = json!(array);
    let ttl = |(index, entry): (usize, &Value)| {
        Some((index, entry.get("cache_control")?["ttl"].as_str().unwrap_or("5m").into()))
    };
    array.as_array().unwrap().iter().enumerate().filter_map(ttl).collect()
}
