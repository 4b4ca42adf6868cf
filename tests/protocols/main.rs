//! Tools, choices, calls and results in each protocol, as plain JSON. `tests/clients` has the same
//! through the client libraries' own types.

#![allow(dead_code, reason = "many tools are only rendered")]

mod calls;
mod choice;
mod definitions;
mod envelopes;
mod gemini;
mod mcp;
mod null_for_absent;
mod openai_strict;
mod results;
mod serializer;

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tool_core::{DynamicTool, Protocol, ProtocolError, Tool, ToolList, ToolType, Toolbox};

/// All but Anthropic's.
const OTHERS: [Protocol; 5] = [
    Protocol::Mcp,
    Protocol::OpenAiChat,
    Protocol::ClaudeViaChat,
    Protocol::OpenAiResponses,
    Protocol::Gemini,
];

/// The protocols that the reference script knows, and its names for them.
const WIRES: [(Protocol, &str); 4] = [
    (Protocol::Mcp, "mcp"),
    (Protocol::OpenAiChat, "openai-chat"),
    (Protocol::OpenAiResponses, "openai-responses"),
    (Protocol::Gemini, "gemini"),
];

/// Get the weather
#[derive(Debug, PartialEq, Deserialize, JsonSchema, Tool)]
#[tool(example = {"place": "Oslo"}, allow(undocumented))]
struct GetWeather {
    place: String,
    days: Option<u8>,
}

/// Book a room
#[derive(Debug, PartialEq, Deserialize, JsonSchema, Tool)]
#[tool(strict, no_repair, example = {"minutes": 30}, allow(undocumented))]
struct BookRoom {
    /// Which floor
    floor: Option<Floor>,
    #[schemars(range(min = 5, max = 480))]
    minutes: u32,
    #[serde(default = "two")]
    seats: u8,
}

fn two() -> u8 {
    2
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema, ToolType)]
#[serde(rename_all = "lowercase")]
enum Floor {
    Ground,
    Top,
}

/// Check the server
#[derive(Debug, PartialEq, Deserialize, JsonSchema, Tool)]
struct Ping;

#[derive(Debug, PartialEq, Toolbox)]
enum Call {
    GetWeather(GetWeather),
    BookRoom(BookRoom),
    Ping(Ping),
}

/// The object that has the tool's name and schema, in an array of that tool alone.
fn render_one(tool: impl tool_core::ToolEntry, protocol: Protocol) -> Result<Value, ProtocolError> {
    let mut list = ToolList::new();
    list.push(tool).unwrap();
    let mut tool = list.render::<Value>(protocol)?[0].take();
    Ok(match protocol {
        Protocol::OpenAiChat | Protocol::ClaudeViaChat => tool["function"].take(),
        Protocol::Gemini => tool["functionDeclarations"][0].take(),
        _ => tool,
    })
}

fn dynamic(name: &str, schema: Value) -> DynamicTool {
    DynamicTool::new(name, "A tool", &schema).unwrap()
}

/// Equality of `Value`s ignores the order of keys.
#[track_caller]
fn assert_same_text(actual: &Value, expected: Value) {
    assert_eq!(actual.to_string(), expected.to_string());
}

#[track_caller]
fn assert_says<T: Debug>(result: Result<T, impl ToString>, words: &str) {
    let message = result.map_err(|error| error.to_string()).unwrap_err();
    assert!(message.contains(words), "{message}");
}
